#pragma once

#include "engine/scoring/lesson.h"

namespace taxoscope {

class Classifier;

/// How logits become probabilities, and those an answer.
struct Calibration
{
    /// As measured on birds; docs/accuracy.md has the figures.
    [[nodiscard]] static Calibration usual(float targetAccuracy);

    /// Moves from the usual one toward what fits, the further the more examples there are. Their logits must owe
    /// nothing to themselves.
    [[nodiscard]] static Calibration fitted(const Classifier &classifier, std::span<const Example> examples,
                                            float targetAccuracy);

    bool operator==(const Calibration &) const = default;

    /// Multiplies the logits.
    float sharpness = 1;
    /// The probability that a node needs to be the answer.
    float threshold = 0.7F;
};

} // namespace taxoscope
