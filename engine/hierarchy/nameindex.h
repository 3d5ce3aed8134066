#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// Finds a taxon of one hierarchy, class or group, in another.
class NameIndex
{
public:
    explicit NameIndex(const Hierarchy &hierarchy);

    /// The nodes with its scientific name, or failing that with the first of its other names that any has.
    [[nodiscard]] QList<NodeId> find(const Taxon &taxon) const;

private:
    QHash<QString, QList<NodeId>> m_nodesByKey;
};

} // namespace taxoscope
