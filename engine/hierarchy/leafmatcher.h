#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"

#include <QSet>

namespace taxoscope {

/// A name without case, accents, spaces and punctuation.
[[nodiscard]] QString nameKey(const QString &name);

/// These nodes, under the key of each of their names.
[[nodiscard]] QHash<QString, QList<NodeId>> byNameKey(const Hierarchy &hierarchy, std::span<const NodeId> nodes);

[[nodiscard]] qsizetype editDistance(QStringView first, QStringView second);

/// Finds the leaf that a label, such as a folder's name, stands for. It never guesses.
class LeafMatcher
{
public:
    explicit LeafMatcher(HierarchyPtr hierarchy);

    [[nodiscard]] const Hierarchy &hierarchy() const { return *m_hierarchy; }

    /// Reads a table with the columns `alias` and `name`.
    [[nodiscard]] Result<> loadAliases(const QString &path);

    [[nodiscard]] QStringList aliases() const { return m_namesByAlias.uniqueKeys(); }
    /// Overrules all else.
    void map(const QString &label, NodeId leaf) { m_mapped.insert(nameKey(label), leaf); }

    /// Ignores a leading number, unless the label matches with it.
    [[nodiscard]] QSet<NodeId> leavesFor(const QString &label) const;
    /// The one of those. A failure names the nearest leaf.
    [[nodiscard]] Result<NodeId> match(const QString &label) const;

    /// All leaves with this as their own name, or failing that as any of their names.
    [[nodiscard]] QList<NodeId> leavesNamed(const QString &name) const;

    /// The nearest, or one that the label ends with; `noNode` unless it is near enough to be what was meant.
    [[nodiscard]] NodeId likelyLeaf(const QString &label) const;

private:
    [[nodiscard]] NodeId nearestLeaf(const QString &label) const;

    HierarchyPtr m_hierarchy;
    QHash<QString, QList<NodeId>> m_leavesByKey;
    QHash<QString, NodeId> m_mapped;
    QMultiHash<QString, QString> m_namesByAlias;
};

} // namespace taxoscope
