#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

struct ScoredNode
{
    NodeId node = noNode;
    float probability = 0;
};

struct Prediction
{
    /// The best leaves, best first.
    std::vector<ScoredNode> candidates;
    /// The deepest node above the best leaf that is probable enough; it may be the root.
    ScoredNode answer;
    /// The logarithm of the softmax's denominator.
    float logTotal = 0;
    /// How far its probabilities can be off, after edits that were too slight to score it again.
    float drift = 0;
};

/// By node: a leaf's probability, or the sum of those below.
using NodeProbabilities = std::vector<float>;

} // namespace taxoscope
