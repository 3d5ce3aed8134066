#include "engine/prompts/description.h"

#include "engine/base/result.h"

#include <algorithm>

namespace taxoscope {

QString DescriptionSet::title() const
{
    if (name == ownSet)
        return Tr::tr("Your descriptions");
    return name == bundledSet ? Tr::tr("Bundled field marks") : name;
}

DescriptionsByName byName(const QList<DescriptionSet> &sets, const Hierarchy &hierarchy)
{
    DescriptionsByName named;
    for (const DescriptionSet &set : sets) {
        for (const NodeId leaf : hierarchy.leaves()) {
            const QString &name = hierarchy.node(leaf).name;
            // Namesakes that were read from one file have the same texts.
            const QList<Description> namesakes = named.value(name);
            for (const Description &description : set.byLeaf.value(hierarchy.keyOf(leaf))) {
                if (!std::ranges::contains(namesakes, description.text, &Description::text))
                    named[name].append(description);
            }
        }
    }
    return named;
}

} // namespace taxoscope
