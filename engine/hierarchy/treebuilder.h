#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"

#include <QSet>

namespace taxoscope {

/// From the widest group down to a node.
using Lineage = QList<Taxon>;

[[nodiscard]] Lineage lineageOf(const Hierarchy &hierarchy, NodeId node);

/// Fills the blanks of `taxon` from `more`, and keeps every name of that which differs as a synonym.
void absorb(Taxon &taxon, const Taxon &more);

/// A tree while it is being made or changed. Its ids are its own; those of a hierarchy that it starts from stay valid.
class TreeBuilder
{
public:
    explicit TreeBuilder(const QString &rootName);
    /// Nodes keep their keys, and new ones get keys that no deleted node is likely to have had.
    explicit TreeBuilder(const Hierarchy &hierarchy);

    NodeId add(NodeId parent, Taxon taxon);
    /// The child of that name, whatever its letter case, which is added if there is none.
    NodeId child(NodeId parent, const Taxon &taxon);
    NodeId addLineage(const Lineage &lineage);
    /// As that, but never within a class of the same name, which would become a group.
    NodeId addGroups(const Lineage &groups);
    /// Copies all that is below the other's root, and joins it with what has the same name.
    void graft(const Hierarchy &other, NodeId top);

    /// Groups that these leave empty go too, since they would become classes.
    void move(NodeId id, NodeId parent);
    void remove(NodeId id) { move(id, noNode); }

    [[nodiscard]] Taxon &taxon(NodeId id) { return m_entries[id].taxon; }
    [[nodiscard]] NodeId parentOf(NodeId id) const { return m_entries.at(id).parent; }
    [[nodiscard]] NodeKey keyOf(NodeId id) const { return m_entries.at(id).key; }
    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }
    [[nodiscard]] bool isFull() const { return size() > Hierarchy::mostNodes; }
    /// Marks a node as a group, which is dropped unless it has a class below it.
    void requireChildren(NodeId id) { m_groups.insert(id); }

    /// With `liftsRoot`, a lone group at the top becomes the root. A failure gives the bare cause.
    [[nodiscard]] Result<Hierarchy> build(bool liftsRoot = false) const;

    Prompting prompting;

private:
    [[nodiscard]] QList<QList<NodeId>> keptChildren() const;

    QList<Hierarchy::Entry> m_entries;
    QHash<std::pair<NodeId, QString>, NodeId> m_byName;
    int m_indexedCount = 1;
    QSet<NodeId> m_groups;
    QHash<std::pair<NodeId, QString>, NodeId> m_groupsByName;
    bool m_drawsKeys = false;
};

[[nodiscard]] std::unexpected<QString> pastTheLimits();

} // namespace taxoscope
