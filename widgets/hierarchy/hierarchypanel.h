#pragma once

#include "engine/evaluation/run.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace taxoscope {

class HierarchyFilterModel;
class HierarchyModel;
class Selection;
class Session;

/// The searchable tree. It opens along the current photo's best candidates.
class HierarchyPanel : public QWidget
{
    Q_OBJECT

public:
    HierarchyPanel(const Session &session, Selection &selection, QWidget *parent = nullptr);

    void focusSearch();
    /// Its figures take the place of the probabilities; null brings those back.
    void showRun(const RunPtr &run);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void selectNode(NodeId node);
    void showHierarchy();
    void showProbabilities();
    void applySearch();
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
    bool m_isUserChoice = true; // of a change of the current row
    int m_openedFor = -1;       // the photo
};

} // namespace taxoscope
