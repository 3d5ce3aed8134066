#pragma once

#include "engine/evaluation/run.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace taxoscope {

class HierarchyFilterModel;
class HierarchyModel;
class Document;
class Selection;
class Session;

/// The tree, to search and to edit. It opens along the current photo's best candidates.
class HierarchyPanel : public QWidget
{
    Q_OBJECT

public:
    /// `lookUp` gets a button while some classes have only a Latin name.
    HierarchyPanel(Document &document, Selection &selection, QAction *lookUp, QWidget *parent = nullptr);

    void focusSearch();
    [[nodiscard]] QList<QAction *> editActions() const;
    /// Its figures take the place of the probabilities; null brings those back.
    void showRun(const RunPtr &run);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void warned(const QString &message);

private:
    void notePlace();
    void restorePlace(Selection &selection);
    void selectNode(NodeId node);
    void showHierarchy();
    void showProbabilities();
    void applySearch();
    void summarize();
    void selectFirstMatch();
    void openCandidates();
    void expandTo(NodeId node);
    [[nodiscard]] QModelIndex viewIndexOf(NodeId node) const;

    const Session &m_session;
    HierarchyModel *m_model;
    HierarchyFilterModel *m_filter;
    QLineEdit *m_search;
    QTreeView *m_tree;
    QLabel *m_summary;
    QWidget *m_lookUp;
    /// What is open and selected while an edit reshapes the tree.
    QList<NodeKey> m_expanded;
    NodeKey m_selected = NodeKey::None;
    int m_scrolled = 0;
    bool m_keepsPlace = false;  // when the new probabilities come
    bool m_isUserChoice = true; // of a change of the current row
    int m_openedFor = -1;       // the photo
};

} // namespace taxoscope
