#pragma once

#include "engine/hierarchy/formats/format.h"
#include "widgets/hierarchy/taskdialog.h"

class QComboBox;
class QTableWidget;

namespace taxoscope {

class Document;

/// Shows the tree in a file before it is taken, and for a table what each column was taken for, to be corrected.
class ImportDialog : public TaskDialog
{
    Q_OBJECT

public:
    ImportDialog(Document &document, const QString &path, QWidget *parent);

private:
    void showColumns(const Sheet &sheet);
    void read();

    QString m_path;
    ImportOptions m_options;
    QTableWidget *m_columns;
    QComboBox *m_leaves;
};

} // namespace taxoscope
