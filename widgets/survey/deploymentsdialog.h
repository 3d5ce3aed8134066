#pragma once

#include "engine/project/deployment.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace taxoscope {

class Document;

/// The table of deployments, with a row ready for each folder that has none. Closing it deletes it.
class DeploymentsDialog : public QDialog
{
    Q_OBJECT

public:
    DeploymentsDialog(Document &document, QWidget *parent);

    void accept() override;

private:
    void showDeployments(const Deployments &deployments);
    void load();

    Document &m_document;
    QTableWidget *m_table;
    QLabel *m_fault;
};

} // namespace taxoscope
