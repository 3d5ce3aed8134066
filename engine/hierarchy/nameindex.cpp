#include "engine/hierarchy/nameindex.h"

#include "engine/hierarchy/leafmatcher.h"

namespace taxoscope {

NameIndex::NameIndex(const Hierarchy &hierarchy)
{
    for (NodeId node = rootNode + 1; node < hierarchy.size(); ++node) {
        for (const QString &name : hierarchy.node(node).allNames()) {
            if (QList<NodeId> &nodes = m_nodesByKey[nameKey(name)]; !nodes.endsWith(node))
                nodes.append(node);
        }
    }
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
