#pragma once

#include <span>
#include <vector>

namespace taxoscope {

struct Selection
{
    std::size_t chosen = 0;
    /// The mean distance when each fifth of the photos gets the candidate that does best on the rest.
    double heldOut = 0;
};

/// `distances` holds, for each candidate, each photo's distance from its truth. The best candidate is chosen only if
/// choosing beats `baseline` on photos that had no say; else the baseline stays.
[[nodiscard]] Selection crossValidate(std::span<const std::vector<int>> distances, std::size_t baseline);

} // namespace taxoscope
