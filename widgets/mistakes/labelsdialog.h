#pragma once

#include "engine/base/worker.h"
#include "engine/hierarchy/hierarchy.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace taxoscope {

class Study;

/// Lists labels that match no class, each with the nearest one, for the user to map. Deletes itself when closed.
class LabelsDialog : public QDialog
{
    Q_OBJECT

public:
    /// With the number of photos for each label.
    LabelsDialog(Study &study, const QMap<QString, int> &labels, QWidget *parent);

private:
    void suggest(const QStringList &labels);
    /// `noNode` takes each one's suggestion.
    void mapSelected(NodeId leaf);
    void loadAliases();
    void hideMatched();

    Study &m_study;
    QLabel *m_status;
    QTreeWidget *m_list;
    Worker m_suggesting;
};

} // namespace taxoscope
