#include "engine/hierarchy/treebuilder.h"

#include <QRandomGenerator>

#include <ranges>

namespace taxoscope {

Lineage lineageOf(const Hierarchy &hierarchy, NodeId node)
{
    Lineage lineage;
    for (const NodeId id : hierarchy.path(node))
        lineage.append(hierarchy.node(id));
    return lineage;
}

void absorb(Taxon &taxon, const Taxon &more)
{
    for (const auto field : {&Taxon::rank, &Taxon::scientificName}) {
        if ((taxon.*field).isEmpty())
            taxon.*field = more.*field;
    }
    for (const auto &[language, name] : more.commonNames.asKeyValueRange())
        taxon.commonNames.insert(language, taxon.commonNames.value(language, name));
    QSet<QString> known;
    for (const QString &name : taxon.allNames())
        known.insert(name.toCaseFolded());
    for (const QString &name : more.allNames()) {
        if (!known.contains(name.toCaseFolded()))
            (more.aliases.contains(name) ? taxon.aliases : taxon.synonyms).append(name);
        known.insert(name.toCaseFolded());
    }
    taxon.frequencies.insert(more.frequencies);
}

std::unexpected<QString> pastTheLimits()
{
    return failure(Tr::tr("it is past the limit of %L1 nodes or %L2 levels; use a part of it")
                       .arg(Hierarchy::mostNodes)
                       .arg(Hierarchy::greatestDepth));
}

TreeBuilder::TreeBuilder(const QString &rootName)
    : m_entries{{{rootName}, noNode}}
{
}

TreeBuilder::TreeBuilder(const Hierarchy &hierarchy)
    : prompting(hierarchy.prompting())
    , m_entries(hierarchy.entries() | std::views::as_rvalue | std::ranges::to<QList<Hierarchy::Entry>>())
    , m_drawsKeys(true)
{
}

NodeId TreeBuilder::add(NodeId parent, Taxon taxon)
{
    const NodeKey key = m_drawsKeys
        ? NodeKey(QRandomGenerator::global()->bounded(qint64{Hierarchy::mostNodes} + 1, qint64{1} << 53))
        : NodeKey::None;
    m_entries.append({std::move(taxon), parent, key});
    return size() - 1;
}

NodeId TreeBuilder::child(NodeId parent, const Taxon &taxon)
{
    for (; m_indexedCount < size(); ++m_indexedCount) {
        const Hierarchy::Entry &entry = m_entries.at(m_indexedCount);
        m_byName.tryInsert({entry.parent, entry.taxon.name.toCaseFolded()}, m_indexedCount);
    }
    const NodeId known = m_byName.value({parent, taxon.name.toCaseFolded()}, noNode);
    if (known == noNode || parentOf(known) != parent)
        return add(parent, taxon);
    if (m_entries.at(known).taxon != taxon)
        absorb(m_entries[known].taxon, taxon);
    return known;
}

NodeId TreeBuilder::addLineage(const Lineage &lineage)
{
    return std::ranges::fold_left(lineage, rootNode, std::bind_front(&TreeBuilder::child, this));
}

NodeId TreeBuilder::addGroups(const Lineage &groups)
{
    if (m_groupsByName.isEmpty()) {
        for (const Hierarchy::Entry &entry : std::as_const(m_entries)) {
            if (entry.parent > rootNode)
                m_groupsByName.insert({parentOf(entry.parent), m_entries.at(entry.parent).taxon.name.toCaseFolded()},
                                      entry.parent);
        }
    }
    NodeId top = rootNode;
    for (const Taxon &group : groups) {
        const auto [known, isNew] = m_groupsByName.tryInsert({top, group.name.toCaseFolded()}, noNode);
        top = *known = isNew ? add(top, group) : *known;
    }
    return top;
}

void TreeBuilder::graft(const Hierarchy &other, NodeId top)
{
    QList<NodeId> copies{top};
    for (NodeId id = rootNode + 1; id < other.size(); ++id)
        copies.append(child(copies[other.node(id).parent], other.node(id)));
}

void TreeBuilder::move(NodeId id, NodeId parent)
{
    for (NodeId group = std::exchange(m_entries[id].parent, parent); group != noNode && !m_groups.contains(group);
         group = parentOf(group))
        requireChildren(group);
}

/// Without the groups that hold no class. Nodes on a cycle are never reached from the root.
QList<QList<NodeId>> TreeBuilder::keptChildren() const
{
    QList<QList<NodeId>> children(size());
    for (NodeId id = rootNode + 1; id < size(); ++id) {
        if (parentOf(id) != noNode)
            children[parentOf(id)].append(id);
    }
    QList<NodeId> order{rootNode};
    for (qsizetype next = 0; next < order.size(); ++next)
        order += children[order[next]];
    QList<bool> isKept(size());
    for (const NodeId id : order | std::views::reverse) {
        const bool wasGroup = m_groups.contains(id) || !children[id].isEmpty();
        children[id].removeIf([&](NodeId below) { return !isKept[below]; });
        isKept[id] = !wasGroup || !children[id].isEmpty();
    }
    return children;
}

Result<Hierarchy> TreeBuilder::build(bool liftsRoot) const
{
    if (isFull())
        return pastTheLimits();
    const QList<QList<NodeId>> children = keptChildren();
    const QList<NodeId> &tops = children.first();
    if (tops.isEmpty())
        return failure(Tr::tr("it has no classes"));
    struct Visit
    {
        NodeId id;
        NodeId parent;
        int depth;
    };
    std::vector<Hierarchy::Entry> entries;
    for (QList<Visit> stack{
             {liftsRoot && tops.size() == 1 && !children[tops.first()].isEmpty() ? tops.first() : rootNode, noNode, 0}};
         !stack.isEmpty();) {
        const Visit visit = stack.takeLast();
        if (visit.depth > Hierarchy::greatestDepth)
            return pastTheLimits();
        for (const NodeId below : children[visit.id] | std::views::reverse)
            stack.append({below, static_cast<NodeId>(entries.size()), visit.depth + 1});
        entries.push_back({m_entries[visit.id].taxon, visit.parent, keyOf(visit.id)});
    }
    return Hierarchy(std::move(entries), prompting);
}

} // namespace taxoscope
