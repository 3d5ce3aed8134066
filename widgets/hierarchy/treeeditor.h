#pragma once

#include "engine/project/edit.h"

#include <QObject>

class QAction;
class QTreeView;

namespace taxoscope {

class Document;
class HierarchyModel;

/// The commands on a tree's selected nodes, for its context menu and its keys.
class TreeEditor : public QObject
{
    Q_OBJECT

public:
    TreeEditor(Document &document, QTreeView *view, const HierarchyModel &model);

Q_SIGNALS:
    void warned(const QString &message);

private:
    /// The one that was selected first comes first.
    [[nodiscard]] QList<NodeId> selected() const;
    /// The selected group, or that of the selected class.
    [[nodiscard]] NodeId target() const;
    [[nodiscard]] const Hierarchy &tree() const;
    void addCommand(const QString &text, const QKeySequence &key, qsizetype fewestSelected,
                    const std::function<void()> &run);
    void askForText(const QString &title, const QString &label, bool hasLines,
                    const std::function<Result<Edit>(const QString &)> &make);
    void editNames();
    void push(const QString &title, const Result<Edit> &edit);

    Document &m_document;
    QTreeView *m_view;
};

} // namespace taxoscope
