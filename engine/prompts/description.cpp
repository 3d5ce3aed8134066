#include "engine/prompts/description.h"

namespace taxoscope {

DescriptionsByName byName(const QList<DescriptionSet> &sets, const Hierarchy &hierarchy)
{
    DescriptionsByName named;
    for (const DescriptionSet &set : sets) {
        for (const NodeId leaf : hierarchy.leaves()) {
            if (const QList<Description> descriptions = set.byLeaf.value(hierarchy.keyOf(leaf));
                !descriptions.isEmpty())
                named[hierarchy.node(leaf).name] += descriptions;
        }
    }
    return named;
}

} // namespace taxoscope
