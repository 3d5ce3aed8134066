#pragma once

#include "engine/hierarchy/hierarchy.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace taxoscope {

class HierarchyFilterModel;
class HierarchyModel;
class Session;

/// The searchable tree. It opens along the current photo's best candidates.
class HierarchyPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HierarchyPanel(const Session &session, QWidget *parent = nullptr);

    void selectNode(NodeId node);
    void focusSearch();

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void nodeSelected(taxoscope::NodeId node);

private:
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
};

} // namespace taxoscope
