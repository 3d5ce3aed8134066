#pragma once

#include "engine/base/embedding.h"
#include "engine/scoring/prediction.h"

#include <span>

namespace taxoscope {

[[nodiscard]] Embedding meanOf(std::span<const Embedding> embeddings);
[[nodiscard]] Embedding normalized(Embedding vector);

/// A class's vector at each level, from coarse to fine. Most methods have one.
using ClassVectors = std::vector<Embedding>;

/// Scores photos against the vectors of each leaf. Immutable, so threads may share it.
class Classifier
{
public:
    /// The probability that a node needs to be the answer. docs/accuracy.md shows how often such answers are right.
    static constexpr float answerThreshold = 0.7F;

    struct Settings
    {
        float logitScale = 1;
        /// The weight of a class's first level against its further ones.
        float lambda = 1;
        /// Ranks candidates by their expected distance from the truth (CRM), not by their probability.
        bool minimizesRisk = false;
    };

    /// `classes` follow the order of the hierarchy's leaves.
    Classifier(HierarchyPtr hierarchy, std::span<const ClassVectors> classes, Settings settings);

    /// How many photos to pass to `predict` at once, so that their scores take little memory.
    [[nodiscard]] std::size_t batchSize() const;

    [[nodiscard]] std::vector<Prediction> predict(std::span<const Embedding *const> photos, int candidateCount) const;
    [[nodiscard]] NodeProbabilities probabilities(const Embedding &photo) const;

private:
    [[nodiscard]] std::vector<float> logits(std::span<const Embedding *const> photos) const;
    [[nodiscard]] NodeProbabilities sumUpTree(std::span<const float> logits) const;
    [[nodiscard]] std::vector<float> negativeRisks(const NodeProbabilities &probabilities) const;
    [[nodiscard]] Prediction decide(std::span<const float> logits, int candidateCount) const;

    HierarchyPtr m_hierarchy;
    Settings m_settings;
    std::size_t m_width;
    std::vector<float> m_levelMatrix; // [levels of all leaves, width]
    std::vector<std::size_t> m_levelCounts;
};

} // namespace taxoscope
