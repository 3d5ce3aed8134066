#pragma once

#include "engine/session/photolist.h"

namespace taxoscope {

/// Photos on their way to a worker that scores them, and back.
struct ScoringBatch
{
    /// Takes queued photos, each with its company. One that a person has rejected leaves that.
    [[nodiscard]] static ScoringBatch take(PhotoList &list, const std::shared_ptr<const Judge> &judge,
                                           const Decisions &decisions);

    /// Any thread may call it.
    [[nodiscard]] std::vector<Prediction> score(int candidateCount) const;

    /// `isFinal` unless another judge is on its way.
    void deliver(std::vector<Prediction> predictions, PhotoList &list, bool isFinal) const;

    std::shared_ptr<const Judge> judge;
    std::vector<int> indices = {};
    std::vector<Photo> photos = {};
    /// What a person has called each; `noNode` for nothing of this hierarchy.
    std::vector<NodeId> decided = {};
    /// Their members follow each other among the above.
    std::vector<PhotoList::Company> companies = {};
};

} // namespace taxoscope
