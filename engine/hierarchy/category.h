#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// What camera-trap work keeps apart from wildlife.
enum class Category : std::uint8_t { Organism, Person, Vehicle, Blank };

/// By its names.
[[nodiscard]] Category categoryOf(const Taxon &taxon);
/// By those of the groups above it too.
[[nodiscard]] Category categoryOf(const Hierarchy &hierarchy, NodeId node);

[[nodiscard]] bool isPlant(const Hierarchy &hierarchy, NodeId node);

} // namespace taxoscope
