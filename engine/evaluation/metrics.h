#pragma once

#include "engine/hierarchy/hierarchy.h"

#include <optional>
#include <span>

namespace taxoscope {

struct Outcome
{
    NodeId truth = noNode;
    NodeId predicted = noNode;
};

struct Metrics
{
    /// `outcomes` must not be empty.
    [[nodiscard]] static Metrics of(const Hierarchy &hierarchy, std::span<const Outcome> outcomes);

    int photos = 0;
    double top1 = 0;                // percent
    double meanPerClass = 0;        // percent, over the classes that have photos
    std::optional<double> severity; // the mean distance over mistakes, if there are any
    double hd1 = 0;                 // the mean distance over all photos
    std::vector<int> histogram;     // photos by distance, up to the tree's height
};

} // namespace taxoscope
