#pragma once

#include "engine/hierarchy/hierarchy.h"

#include <QSortFilterProxyModel>

namespace taxoscope {

/// Sorts a `HierarchyModel`, and narrows it to the matches of a search.
class HierarchyFilterModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit HierarchyFilterModel(QObject *parent = nullptr);

    /// Keeps these nodes with their ancestors and descendants.
    void showOnly(const Hierarchy &hierarchy, const std::vector<NodeId> &matches);
    void showAll();

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    std::vector<bool> m_visible; // by node; empty shows all
};

} // namespace taxoscope
