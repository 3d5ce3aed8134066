#pragma once

#include "engine/session/photo.h"

#include <deque>
#include <span>

namespace taxoscope {

/// Photos on their way to a worker that scores them, and back.
struct ScoringBatch
{
    /// Takes photos off the front of the queue that were all scored by the same classifier before, or by none.
    [[nodiscard]] static ScoringBatch take(std::deque<int> &queue, std::span<const Photo> photos,
                                           const std::shared_ptr<const Classifier> &classifier);

    /// Any thread may call it.
    [[nodiscard]] std::vector<Prediction> score(int candidateCount) const;

    void deliver(std::vector<Prediction> predictions, std::span<Photo> photos) const;

    std::shared_ptr<const Classifier> classifier;
    std::vector<int> indices = {};
    std::vector<std::shared_ptr<const EncodedPhoto>> encoded = {};
    std::shared_ptr<const Classifier> earlierClassifier = nullptr;
    std::vector<Prediction> earlierPredictions = {};
};

} // namespace taxoscope
