#pragma once

#include "engine/base/embedding.h"

#include <span>

namespace taxoscope {

/// Each point's cluster, the same on every call. No cluster is empty, so `count` must not exceed the points.
[[nodiscard]] std::vector<int> kMeans(std::span<const Embedding> points, int count);

} // namespace taxoscope
