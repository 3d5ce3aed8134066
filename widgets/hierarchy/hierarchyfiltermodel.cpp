#include "widgets/hierarchy/hierarchyfiltermodel.h"

#include "widgets/hierarchy/hierarchymodel.h"

namespace taxoscope {

HierarchyFilterModel::HierarchyFilterModel(QObject *parent)
    : QSortFilterProxyModel(parent)
{
    setSortRole(HierarchyModel::SortRole);
    setSortCaseSensitivity(Qt::CaseInsensitive);
}

void HierarchyFilterModel::showOnly(const Hierarchy &hierarchy, const std::vector<NodeId> &matches)
{
    m_visible.assign(static_cast<std::size_t>(hierarchy.size()), false);
    const auto visible = [&](NodeId node) { return m_visible[static_cast<std::size_t>(node)]; };
    for (const NodeId node : matches)
        visible(node) = true;
    for (NodeId node = rootNode + 1; node < hierarchy.size(); ++node)
        visible(node) = visible(node) || visible(hierarchy.node(node).parent);
    for (NodeId node = hierarchy.size() - 1; node > rootNode; --node) {
        if (visible(node))
            visible(hierarchy.node(node).parent) = true;
    }
    invalidate();
}

void HierarchyFilterModel::showAll()
{
    m_visible.clear();
    invalidate();
}

bool HierarchyFilterModel::filterAcceptsRow(int row, const QModelIndex &parent) const
{
    return m_visible.empty()
        || m_visible.at(sourceModel()->index(row, 0, parent).data(HierarchyModel::NodeRole).toUInt());
}

} // namespace taxoscope
