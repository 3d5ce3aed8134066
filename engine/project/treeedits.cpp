#include "engine/project/treeedits.h"

#include "engine/hierarchy/formats/format.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope::treeedits {
namespace {

Result<Edit> replacing(Result<Hierarchy> hierarchy)
{
    if (!hierarchy)
        return failure(hierarchy.error());
    if (!hierarchy->hasActiveLeaf())
        return failure(Tr::tr("At least one class must stay switched on."));
    return Edit{.hierarchy = std::make_shared<const Hierarchy>(*std::move(hierarchy))};
}

Result<Edit> built(const TreeBuilder &builder)
{
    return replacing(builder.build().transform_error(
        [](const QString &fault) { return Tr::tr("That cannot be done, since then %1.").arg(fault); }));
}

/// Without those that lie within another of them.
QList<NodeId> outermost(const Hierarchy &hierarchy, QList<NodeId> nodes)
{
    std::ranges::sort(nodes);
    QList<NodeId> kept;
    for (const NodeId node : std::as_const(nodes)) {
        if (kept.isEmpty() || !hierarchy.isWithin(node, kept.last()))
            kept.append(node);
    }
    return kept;
}

} // namespace

Result<Edit> describing(const Hierarchy &hierarchy, NodeId node, Taxon taxon)
{
    const Node &old = hierarchy.node(node);
    if (taxon.name.trimmed().isEmpty())
        return failure(Tr::tr("A name cannot be empty."));
    const auto isNamesake = [&](NodeId leaf) {
        return leaf != node && hierarchy.node(leaf).name.compare(taxon.name, Qt::CaseInsensitive) == 0;
    };
    if (old.isLeaf() && taxon.name != old.name && std::ranges::any_of(hierarchy.leaves(), isNamesake))
        return failure(Tr::tr("Another class has that name."));
    for (const QString &name : {old.name, old.scientificName, old.commonNames.value(u"en"_s)}) {
        if (!name.isEmpty() && !taxon.allNames().contains(name))
            taxon.aliases.append(name);
    }
    if (taxon.englishName() != old.englishName() || taxon.scientificName != old.scientificName)
        taxon.frequencies.clear(); // or the old name would still be the most frequent
    TreeBuilder builder(hierarchy);
    builder.taxon(node) = std::move(taxon);
    return built(builder);
}

Result<Edit> adding(const Hierarchy &hierarchy, NodeId parent, const QString &text)
{
    const Input input{Tr::tr("The text"), text};
    const auto withoutKnown = [&](const Hierarchy &typed) {
        QSet<QString> known;
        for (const NodeId leaf : hierarchy.leaves()) {
            const Node &node = hierarchy.node(leaf);
            known +=
                QSet{node.name.toCaseFolded(), node.englishName().toCaseFolded(), node.scientificName.toCaseFolded()};
        }
        TreeBuilder rest(typed);
        for (const NodeId leaf : typed.leaves()) {
            if (known.contains(typed.node(leaf).name.toCaseFolded()))
                rest.remove(leaf);
        }
        return rest.build().transform_error(
            [](const QString &) { return Tr::tr("The hierarchy has all of these already."); });
    };
    return importHierarchy(input).and_then(withoutKnown).and_then([&](const Hierarchy &added) {
        TreeBuilder builder(hierarchy);
        // A lone group at the top of the text has become its root.
        const Node &top = added.node(rootNode);
        builder.graft(added, top.name == input.title() ? parent : builder.child(parent, top));
        return built(builder);
    });
}

Result<Edit> grouping(const Hierarchy &hierarchy, const QList<NodeId> &nodes, const QString &name)
{
    if (name.trimmed().isEmpty())
        return failure(Tr::tr("A name cannot be empty."));
    NodeId parent = hierarchy.node(nodes.first()).parent;
    for (const NodeId node : nodes)
        parent = hierarchy.commonAncestor(parent, hierarchy.node(node).parent);
    TreeBuilder builder(hierarchy);
    const NodeId group = builder.add(parent, {name.simplified()});
    for (const NodeId node : outermost(hierarchy, nodes))
        builder.move(node, group);
    return built(builder);
}

Result<Edit> moving(const Hierarchy &hierarchy, const QList<NodeId> &nodes, NodeId parent)
{
    TreeBuilder builder(hierarchy);
    for (const NodeId node : outermost(hierarchy, nodes)) {
        if (hierarchy.isWithin(parent, node))
            return failure(Tr::tr("A group cannot move into itself."));
        builder.move(node, parent);
    }
    return built(builder);
}

Result<Edit> removing(const Hierarchy &hierarchy, const QList<NodeId> &nodes)
{
    TreeBuilder builder(hierarchy);
    for (const NodeId node : nodes)
        builder.remove(node);
    return built(builder);
}

Result<Edit> switching(const Hierarchy &hierarchy, const QList<NodeId> &nodes, bool isOff)
{
    TreeBuilder builder(hierarchy);
    for (const NodeId node : nodes) {
        // To switch on a member of a group that is off, the group hands that state down to the others.
        for (const NodeId above : isOff ? std::vector<NodeId>() : hierarchy.path(hierarchy.node(node).parent)) {
            if (std::exchange(builder.taxon(above).isOff, false))
                std::ranges::for_each(hierarchy.node(above).children,
                                      [&](NodeId child) { builder.taxon(child).isOff = true; });
        }
        builder.taxon(node).isOff = isOff;
    }
    return built(builder);
}

Result<Edit> capping(const Hierarchy &hierarchy, const QList<NodeId> &nodes, bool isCap)
{
    TreeBuilder builder(hierarchy);
    for (const NodeId node : nodes) {
        if (hierarchy.node(node).isLeaf())
            return failure(Tr::tr("Only a group can be capped; answers then name it, and none of its members."));
        builder.taxon(node).isCap = isCap;
    }
    return built(builder);
}

Result<Edit> listing(const Hierarchy &hierarchy, const QList<NodeId> &nodes, bool isListed)
{
    TreeBuilder builder(hierarchy);
    for (const NodeId node : nodes) {
        for (const NodeId leaf : hierarchy.leavesBelow(node))
            builder.taxon(leaf).isUnlisted = !isListed;
    }
    return built(builder);
}

Result<Edit> merging(const Workspace &workspace, const QList<NodeId> &nodes)
{
    const Hierarchy &hierarchy = *workspace.hierarchy;
    const Node &heir = hierarchy.node(nodes.first());
    const bool areAlike =
        std::ranges::all_of(nodes, [&](NodeId node) { return hierarchy.node(node).isLeaf() == heir.isLeaf(); });
    if (!areAlike || outermost(hierarchy, nodes).size() != nodes.size())
        return failure(Tr::tr("Merge classes with classes, or groups with groups that do not lie within them."));
    TreeBuilder builder(hierarchy);
    QSet<NodeKey> merged;
    for (const NodeId node : nodes.sliced(1)) {
        merged.insert(hierarchy.keyOf(node));
        const Taxon &other = hierarchy.node(node);
        absorb(builder.taxon(nodes.first()),
               {.name = other.name,
                .synonyms = QStringList(other.scientificName) + other.commonNames.values() + other.synonyms,
                .aliases = other.aliases});
        for (const NodeId child : hierarchy.node(node).children)
            builder.move(child, nodes.first());
        builder.remove(node);
    }
    return built(builder).transform([&](Edit edit) {
        for (PlacedDescription placed :
             descriptionsIn(workspace, [](const DescriptionSet &, const Description &) { return true; })) {
            placed.description.id = 0;
            if (merged.contains(std::exchange(placed.leaf, heir.key)))
                edit.descriptions.append(placed);
        }
        for (const auto &[path, decision] : workspace.decisions.asKeyValueRange()) {
            if (merged.contains(decision.node))
                edit.decisions.insert(path, decision)->node = heir.key;
        }
        for (const auto &[label, leaf] : workspace.mappings.asKeyValueRange()) {
            if (merged.contains(leaf))
                edit.mappings.insert(label, heir.key);
        }
        return edit;
    });
}

} // namespace taxoscope::treeedits
