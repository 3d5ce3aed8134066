#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// The nodes one of whose names contains every word of `query`, in any case and order. Matches inside a word count only
/// if none starts one, so that "owl" finds no meadowlark.
[[nodiscard]] std::vector<NodeId> searchNodes(const Hierarchy &hierarchy, const QString &query);

/// The first few hundred of those to choose from: whole names, then `likely` ones, then the members of matching groups.
[[nodiscard]] QList<NodeId> rankedMatches(const Hierarchy &hierarchy, const QString &query, const QList<NodeId> &likely,
                                          bool withGroups);

} // namespace taxoscope
