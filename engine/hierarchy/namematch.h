#pragma once

#include "engine/hierarchy/leafmatcher.h"
#include "engine/hierarchy/treebuilder.h"

namespace taxoscope {

/// What a source of names says about one leaf.
struct NameMatch
{
    /// All but the first need a person's decision.
    enum class Kind : std::uint8_t { Exact, Fuzzy, Homonym, HigherRank, Repeat, None };

    [[nodiscard]] QString reason() const;
    /// Such as "Parus major, great tit (Paridae)".
    [[nodiscard]] QString candidateText(qsizetype index) const;

    Kind kind = Kind::None;
    QList<Lineage> candidates = {};
    /// The candidate that is taken, if any is.
    std::optional<qsizetype> chosen = std::nullopt;
};

using NameMatches = QMap<NodeId, NameMatch>;

/// Looks names up in another hierarchy, such as eBird's taxonomy.
class NameList
{
public:
    explicit NameList(const HierarchyPtr &reference);

    [[nodiscard]] NameMatch find(const Taxon &taxon) const;

private:
    [[nodiscard]] QList<NodeId> similarTo(const QString &name) const;

    LeafMatcher m_matcher;
    QMultiHash<QString, NodeId> m_byStem; // of the epithet, and of the genus
};

/// Gives leaves the names of their chosen candidates. Those directly below the root also move into their lineage.
[[nodiscard]] Result<Hierarchy> withMatches(const Hierarchy &hierarchy, const NameMatches &matches);

} // namespace taxoscope
