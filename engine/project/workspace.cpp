#include "engine/project/workspace.h"

#include "engine/base/files.h"
#include "engine/base/hash.h"
#include "engine/base/numbering.h"
#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/hierarchy/nameindex.h"
#include "engine/prompts/descriptionfiles.h"

#include <QFileInfo>

#include <algorithm>

namespace taxoscope {

Workspace Workspace::of(const HierarchySource &source, const HierarchyPtr &hierarchy)
{
    Workspace workspace{{0, {source.nameOrPath, source.labels}, contentHash(formatJsonHierarchy(*hierarchy).toUtf8())},
                        hierarchy};
    if (!source.labels && !source.isBundled() && QFileInfo::exists(source.nameOrPath))
        workspace.source.nameOrPath = absolutePath(source.nameOrPath);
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
    for (const auto &[label, leaf] : earlier.mappings.asKeyValueRange()) {
        if (heirs.contains(leaf))
            mappings.insert(label, heirs[leaf]);
    }
}

void Workspace::adoptDecisions(const Workspace &other)
{
    const bool isAlike = other.hierarchy && other.hierarchy->hasShapeOf(*hierarchy);
    std::optional<NameIndex> index;
    for (const auto &[path, theirs] : other.decisions.asKeyValueRange()) {
        if (const auto own = decisions.constFind(path); own != decisions.constEnd() && own->made > theirs.made)
            continue;
        Decision &decision = *decisions.insert(path, theirs);
        if (decision.rejects())
            continue;
        const NodeId old = other.hierarchy->find(decision.node);
        const Taxon taxon =
            old == noNode ? Taxon{decision.name, {}, decision.scientificName} : Taxon(other.hierarchy->node(old));
        // Namesakes can be told apart only by their place.
        if (isAlike && old != noNode && hierarchy->node(old).name == taxon.name) {
            decision.node = hierarchy->keyOf(old);
            continue;
        }
        const QList<NodeId> nodes = (index ? *index : index.emplace(*hierarchy)).find(taxon);
        decision.node = nodes.size() == 1 ? hierarchy->keyOf(nodes.first()) : Decision::foreign;
    }
}

void Workspace::relinkDecisions()
{
    Workspace lost{{}, hierarchy};
    for (const auto &[path, decision] : std::as_const(decisions).asKeyValueRange()) {
        if (!decision.rejects() && !decision.name.isEmpty() && hierarchy->find(decision.node) == noNode)
            lost.decisions.insert(path, decision);
    }
    adoptDecisions(lost);
    // Undo may bring the old node back, which its key finds even among namesakes.
    for (const auto &[path, decision] : lost.decisions.asKeyValueRange()) {
        if (decisions[path].node == Decision::foreign)
            decisions[path] = decision;
    }
}

void Workspace::follow(const QHash<QString, QString> &newPathByOld)
{
    // All leave before any arrives, since one may take another's path.
    const auto rekey = [&]<typename Value>(QHash<QString, Value> &byPath) {
        QHash<QString, Value> moving;
        for (const auto &[from, to] : newPathByOld.asKeyValueRange()) {
            if (byPath.contains(from))
                moving.insert(to, byPath.take(from));
        }
        for (const auto &[to, value] : moving.asKeyValueRange())
            byPath.tryInsert(to, value);
    };
    rekey(decisions);
    rekey(organisms);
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
        set.name = firstFree(set.name, [&](const QString &name) { return findSet(name) || taken.contains(name); });
        taken.append(set.name);
    }
    return sets;
}

} // namespace taxoscope
