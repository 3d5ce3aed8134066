#pragma once

#include "engine/scoring/classvectors.h"
#include "engine/scoring/prediction.h"

#include <span>

namespace taxoscope {

/// Scores photos against the vectors of each leaf. Immutable, so threads may share it.
class Classifier
{
public:
    /// The probability that a node needs to be the answer. docs/accuracy.md shows how often such answers are right.
    static constexpr float answerThreshold = 0.7F;

    struct Settings
    {
        bool operator==(const Settings &) const = default;

        float logitScale = 1;
        /// The weight of a class's first level against its further ones.
        float lambda = 1;
        /// Ranks candidates by their expected distance from the truth (CRM), not by their probability.
        bool minimizesRisk = false;
    };

    /// `classes` follow the order of the hierarchy's leaves. One without vectors is switched off.
    Classifier(HierarchyPtr hierarchy, std::span<const ClassVectors> classes, Settings settings);

    /// How many photos to pass to `predict` at once, so that their scores take little memory.
    [[nodiscard]] std::size_t batchSize() const;

    [[nodiscard]] std::vector<Prediction> predict(std::span<const Embedding *const> photos, int candidateCount) const;

    /// As `predict`, given what `before` predicted on a hierarchy of the same shape. Where few classes differ, it keeps
    /// the predictions in which they play no part.
    [[nodiscard]] std::vector<Prediction> revise(const Classifier &before, std::span<const Embedding *const> photos,
                                                 std::vector<Prediction> predictions, int candidateCount) const;

    [[nodiscard]] NodeProbabilities probabilities(const Embedding &photo) const;

    /// The logit of one leaf less that of another.
    [[nodiscard]] float lead(const Embedding &photo, NodeId leaf, NodeId rival) const;

private:
    [[nodiscard]] std::span<const float> vectorsOf(std::size_t leaf) const;
    [[nodiscard]] float logit(const Embedding &photo, std::size_t leaf) const;
    [[nodiscard]] std::vector<float> logits(std::span<const Embedding *const> photos) const;
    [[nodiscard]] NodeProbabilities sumUpTree(std::span<const float> logits) const;
    [[nodiscard]] std::vector<float> negativeRisks(const NodeProbabilities &probabilities) const;
    [[nodiscard]] Prediction decide(std::span<const float> logits, int candidateCount) const;

    HierarchyPtr m_hierarchy;
    Settings m_settings;
    std::size_t m_width;
    std::vector<float> m_levelMatrix;       // [levels of all leaves, width]
    std::vector<std::size_t> m_firstLevels; // by leaf, and the end
    std::vector<std::size_t> m_active;      // places among the leaves
};

} // namespace taxoscope
