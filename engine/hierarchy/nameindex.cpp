#include "engine/hierarchy/nameindex.h"

#include "engine/hierarchy/leafmatcher.h"

#include <ranges>

namespace taxoscope {

NameIndex::NameIndex(const Hierarchy &hierarchy)
    : m_nodesByKey(
          byNameKey(hierarchy, std::views::iota(rootNode + 1, hierarchy.size()) | std::ranges::to<std::vector>()))
{
}

QList<NodeId> NameIndex::find(const Taxon &taxon) const
{
    for (const QString &name : QStringList(taxon.scientificName) + taxon.allNames()) {
        if (const QList<NodeId> nodes = m_nodesByKey.value(nameKey(name)); !name.isEmpty() && !nodes.isEmpty())
            return nodes;
    }
    return {};
}

} // namespace taxoscope
