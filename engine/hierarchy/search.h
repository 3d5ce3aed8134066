#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// The nodes one of whose names contains every word of `query`, in any case and order.
[[nodiscard]] std::vector<NodeId> searchNodes(const Hierarchy &hierarchy, const QString &query);

} // namespace taxoscope
