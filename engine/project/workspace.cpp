#include "engine/project/workspace.h"

#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/prompts/descriptionfiles.h"
#include "engine/store/hash.h"

#include <QDir>

#include <algorithm>

namespace taxoscope {

Workspace Workspace::of(const HierarchySource &source, const HierarchyPtr &hierarchy)
{
    Workspace workspace{{0, {source.nameOrPath, source.labels}, contentHash(formatJsonHierarchy(*hierarchy).toUtf8())},
                        hierarchy};
    if (!source.labels && !source.isBundled() && QFileInfo::exists(source.nameOrPath))
        workspace.source.nameOrPath = QDir::cleanPath(QFileInfo(source.nameOrPath).absoluteFilePath());
    workspace.method.descriptions = bundledDescriptions(source, hierarchy);
    return workspace;
}

void Workspace::inherit(const Workspace &earlier)
{
    const LeafMatcher names(hierarchy);
    method = earlier.method;
    QHash<NodeKey, NodeKey> ancestry; // from each new leaf to the earlier one
    for (const NodeId old : earlier.hierarchy->leaves()) {
        for (const QString &name : earlier.hierarchy->node(old).allNames()) {
            const QList<NodeId> leaves = names.leavesNamed(name);
            const auto heir =
                std::ranges::find_if(leaves, [&](NodeId leaf) { return !ancestry.contains(hierarchy->keyOf(leaf)); });
            if (heir != leaves.end()) {
                ancestry.insert(hierarchy->keyOf(*heir), earlier.hierarchy->keyOf(old));
                break;
            }
        }
    }
    for (DescriptionSet &set : method.descriptions) {
        const auto before = std::exchange(set.byLeaf, {});
        for (const auto &[heir, old] : ancestry.asKeyValueRange())
            set.byLeaf.insert(heir, before.value(old));
    }
    QHash<NodeKey, NodeKey> heirs;
    for (const auto &[heir, old] : ancestry.asKeyValueRange())
        heirs.insert(old, heir);
    for (const auto choices : {&Workspace::decisions, &Workspace::mappings}) {
        for (const auto &[subject, leaf] : (earlier.*choices).asKeyValueRange()) {
            if (heirs.contains(leaf))
                (this->*choices).insert(subject, heirs[leaf]);
        }
    }
}

LeafMatcher Workspace::matcher() const
{
    LeafMatcher made(hierarchy);
    for (const auto &[label, leaf] : mappings.asKeyValueRange())
        made.map(label, hierarchy->findLeaf(leaf));
    return made;
}

const DescriptionSet *Workspace::findSet(const QString &name) const
{
    const auto set = std::ranges::find(method.descriptions, name, &DescriptionSet::name);
    return set == method.descriptions.end() ? nullptr : &*set;
}

QList<DescriptionSet> Workspace::newAmong(QList<DescriptionSet> sets) const
{
    sets.removeIf([&](const DescriptionSet &set) {
        return std::ranges::contains(method.descriptions, set.fingerprint, &DescriptionSet::fingerprint);
    });
    QStringList taken;
    for (DescriptionSet &set : sets) {
        const QString stem = set.name;
        for (int number = 2; findSet(set.name) || taken.contains(set.name); ++number)
            set.name = QStringLiteral("%1 (%2)").arg(stem, QString::number(number));
        taken.append(set.name);
    }
    return sets;
}

} // namespace taxoscope
