#pragma once

#include "engine/scoring/prediction.h"

namespace taxoscope {

/// How answers fare, where the other metrics judge the best candidate.
struct AnswerTally
{
    void add(const Hierarchy &hierarchy, NodeId truth, const Prediction &prediction)
    {
        const NodeId answer = prediction.answer.node;
        ++photos;
        refused += answer == noNode ? 1 : 0;
        right += answer != noNode && hierarchy.isWithin(truth, answer) ? 1 : 0;
        leaves += answer != noNode && hierarchy.node(answer).isLeaf() ? 1 : 0;
        unsure += answer == rootNode ? 1 : 0;
    }

    [[nodiscard]] double percent(int count) const { return 100. * count / std::max(photos, 1); }

    int photos = 0;
    /// The truth, or a group that holds it; the root does.
    int right = 0;
    int leaves = 0;
    int unsure = 0;
    /// Blank, or none of these.
    int refused = 0;
};

} // namespace taxoscope
