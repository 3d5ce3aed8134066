#pragma once

#include "engine/base/embedding.h"
#include "engine/scoring/prediction.h"

#include <span>

namespace taxoscope {

/// The normalised mean of unit vectors.
[[nodiscard]] Embedding ensemble(std::span<const Embedding> embeddings);

/// Scores photos against one vector for each leaf. Immutable, so threads may share it.
class Classifier
{
public:
    /// The probability that a node needs to be the answer. docs/accuracy.md shows how often such answers are right.
    static constexpr float answerThreshold = 0.7F;

    /// `leafVectors` follow the order of the hierarchy's leaves.
    Classifier(HierarchyPtr hierarchy, std::span<const Embedding> leafVectors, float logitScale);

    /// How many photos to pass to `predict` at once, so that their scores take little memory.
    [[nodiscard]] std::size_t batchSize() const;

    [[nodiscard]] std::vector<Prediction> predict(std::span<const Embedding *const> photos, int candidateCount) const;
    [[nodiscard]] NodeProbabilities probabilities(const Embedding &photo) const;

private:
    [[nodiscard]] std::vector<float> logits(std::span<const Embedding *const> photos) const;
    [[nodiscard]] NodeProbabilities sumUpTree(std::span<const float> logits) const;
    [[nodiscard]] Prediction decide(std::span<const float> logits, int candidateCount) const;

    HierarchyPtr m_hierarchy;
    std::vector<float> m_leafMatrix; // [leaves, embedding]
    float m_logitScale;
};

} // namespace taxoscope
