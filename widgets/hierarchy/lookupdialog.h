#pragma once

#include "widgets/hierarchy/taskdialog.h"

class QTreeWidget;

namespace taxoscope {

/// Looks up the names of a hierarchy's leaves. Whatever is not an exact match waits for the user to choose.
class LookupDialog : public TaskDialog
{
    Q_OBJECT

public:
    LookupDialog(HierarchyPtr hierarchy, QWidget *parent);

    /// Online, for an empty path.
    void lookUp(const QString &file);

private:
    void listDoubts();
    void showResult();

    HierarchyPtr m_hierarchy;
    NameMatches m_matches;
    QTreeWidget *m_doubts;
};

} // namespace taxoscope
