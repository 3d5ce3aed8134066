#pragma once

#include "engine/scoring/calibration.h"
#include "engine/scoring/classvectors.h"
#include "engine/scoring/prediction.h"

#include <span>

namespace taxoscope {

/// Scores photos against the vectors of each leaf. Immutable, so threads may share it.
class Classifier
{
public:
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

    bool operator==(const Classifier &) const = default;

    [[nodiscard]] const Hierarchy &hierarchy() const { return *m_hierarchy; }
    /// Places among the leaves.
    [[nodiscard]] const std::vector<std::size_t> &activeLeaves() const { return m_active; }
    /// A row for each leaf; zeros for one that is off.
    [[nodiscard]] std::vector<float> firstVectors() const;

    /// How many photos to pass to `predict` at once, so that their scores take little memory.
    [[nodiscard]] std::size_t batchSize() const;

    [[nodiscard]] std::vector<Prediction> predict(std::span<const Embedding *const> photos, int candidateCount) const;

    /// A row for each photo, with a logit for each leaf.
    [[nodiscard]] std::vector<float> logits(std::span<const Embedding *const> photos) const;
    /// These two take the checklist into account.
    [[nodiscard]] Prediction decide(std::span<const float> anywhere, int candidateCount, Calibration calibration) const;
    [[nodiscard]] NodeProbabilities probabilities(std::span<const float> logits, Calibration calibration = {}) const;
    [[nodiscard]] NodeProbabilities sumUpTree(std::span<const float> logits, float sharpness) const;

    /// The leaves whose vectors differ from those of `before`, on a hierarchy of the same shape. Nothing if they are
    /// many, or anything else differs.
    [[nodiscard]] std::optional<std::vector<std::size_t>> changesSince(const Classifier &before) const;
    /// Whether those play no part in what `before` predicted. Adds to its drift.
    [[nodiscard]] bool stillHolds(const Classifier &before, std::span<const std::size_t> changed,
                                  const Embedding &photo, Prediction &prediction) const;

    /// The logit of one leaf less that of another.
    [[nodiscard]] float lead(const Embedding &photo, NodeId leaf, NodeId rival) const;

private:
    [[nodiscard]] std::span<const float> vectorsOf(std::size_t leaf) const;
    [[nodiscard]] float logit(const Embedding &photo, std::size_t leaf) const;
    [[nodiscard]] std::vector<float> withChecklist(std::span<const float> logits) const;
    [[nodiscard]] std::vector<float> negativeRisks(const NodeProbabilities &probabilities) const;
    [[nodiscard]] ScoredNode strongUnlisted(std::span<const float> logits, float sharpness) const;

    HierarchyPtr m_hierarchy;
    Settings m_settings;
    std::size_t m_width;
    std::vector<float> m_levelMatrix;       // [levels of all leaves, width]
    std::vector<std::size_t> m_firstLevels; // by leaf, and the end
    std::vector<std::size_t> m_active;
    std::vector<std::size_t> m_unlisted;
    std::vector<NodeId> m_caps;
};

} // namespace taxoscope
