#include "engine/scoring/classifier.h"

#include "engine/scoring/dotproducts.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace taxoscope {
namespace {

/// HIE's rule: of the levels after the first, average the leading run whose scores rise.
float fuseLevels(std::span<const float> scores, float lambda)
{
    if (scores.empty())
        return -std::numeric_limits<float>::infinity();
    if (scores.size() == 1)
        return scores.front();
    const auto finer = scores.subspan(1);
    const auto end = std::ranges::adjacent_find(finer, std::greater_equal());
    const std::span rising(finer.begin(), end == finer.end() ? end : end + 1);
    return std::lerp(std::reduce(rising.begin(), rising.end()) / static_cast<float>(rising.size()), scores.front(),
                     lambda);
}

} // namespace

Classifier::Classifier(HierarchyPtr hierarchy, std::span<const ClassVectors> classes, Settings settings)
    : m_hierarchy(std::move(hierarchy))
    , m_settings(settings)
    , m_width(std::ranges::find_if_not(classes, &ClassVectors::empty)->front().size())
    , m_firstLevels{0}
{
    for (const ClassVectors &levels : classes) {
        if (!levels.empty())
            m_active.push_back(m_firstLevels.size() - 1);
        m_firstLevels.push_back(m_firstLevels.back() + levels.size());
        for (const Embedding &level : levels)
            m_levelMatrix.append_range(level);
    }
    std::ranges::copy_if(m_active, std::back_inserter(m_unlisted),
                         [&](std::size_t leaf) { return m_hierarchy->node(m_hierarchy->leaves()[leaf]).isUnlisted; });
    std::ranges::copy_if(std::views::iota(rootNode + 1, m_hierarchy->size()), std::back_inserter(m_caps),
                         [&](NodeId node) { return m_hierarchy->node(node).isCap; });
}

std::vector<float> Classifier::firstVectors() const
{
    std::vector<float> matrix(m_hierarchy->leaves().size() * m_width);
    for (const std::size_t leaf : m_active)
        std::ranges::copy(vectorsOf(leaf).first(m_width), &matrix[leaf * m_width]);
    return matrix;
}

std::size_t Classifier::batchSize() const
{
    constexpr std::size_t mostScores = 1 << 20;
    return std::clamp<std::size_t>(mostScores / std::max(m_firstLevels.back(), m_firstLevels.size()), 8, 1024);
}

std::vector<float> Classifier::logits(std::span<const Embedding *const> photos) const
{
    std::vector<float> byLevel = dotProducts(matrixOf(photos), m_levelMatrix, m_width, m_settings.logitScale);
    if (m_firstLevels.back() == m_active.size() && m_active.size() == m_hierarchy->leaves().size())
        return byLevel;

    std::vector<float> byLeaf;
    byLeaf.reserve(photos.size() * m_hierarchy->leaves().size());
    for (const std::span<const float> row : byLevel | std::views::chunk(m_firstLevels.back())) {
        for (const auto [first, end] : std::views::pairwise(m_firstLevels))
            byLeaf.push_back(fuseLevels(row.subspan(first, end - first), m_settings.lambda));
    }
    return byLeaf;
}

NodeProbabilities Classifier::sumUpTree(std::span<const float> logits, float sharpness) const
{
    const float highest = std::ranges::max(logits);
    NodeProbabilities sums(static_cast<std::size_t>(m_hierarchy->size()));
    const auto sumOf = [&](NodeId node) -> float & { return sums[static_cast<std::size_t>(node)]; };
    for (const auto [leaf, logit] : std::views::zip(m_hierarchy->leaves(), logits))
        sumOf(leaf) = std::exp(sharpness * (logit - highest));
    for (NodeId node = m_hierarchy->size() - 1; node > rootNode; --node)
        sumOf(m_hierarchy->node(node).parent) += sumOf(node);
    const float total = sumOf(rootNode);
    for (float &sum : sums)
        sum /= total;
    return sums;
}

/// By leaf. A step down to a child brings the child's share of the probability closer by the difference in height, so
/// one pass over the tree does for a table of all distances.
std::vector<float> Classifier::negativeRisks(const NodeProbabilities &probabilities) const
{
    std::vector<float> gains{static_cast<float>(-m_hierarchy->height())};
    std::vector<float> byLeaf;
    for (NodeId id = rootNode + 1; id < m_hierarchy->size(); ++id) {
        const Node &node = m_hierarchy->node(id);
        const auto closer = static_cast<float>(m_hierarchy->node(node.parent).height - node.height);
        gains.push_back(gains[static_cast<std::size_t>(node.parent)]
                        + (closer * probabilities[static_cast<std::size_t>(id)]));
        if (node.isLeaf())
            byLeaf.push_back(gains.back());
    }
    return byLeaf;
}

std::vector<float> Classifier::withChecklist(std::span<const float> logits) const
{
    constexpr float hundredTimesRarer = 4.6F;
    std::vector<float> narrowed(std::from_range, logits);
    for (const std::size_t leaf : m_unlisted)
        narrowed[leaf] -= hundredTimesRarer;
    return narrowed;
}

ScoredNode Classifier::strongUnlisted(std::span<const float> logits, float sharpness) const
{
    constexpr float strong = 0.7F;
    if (m_unlisted.empty())
        return {};
    const NodeId best = m_hierarchy->bestLeaf(logits);
    const float probability =
        m_hierarchy->node(best).isUnlisted ? sumUpTree(logits, sharpness)[static_cast<std::size_t>(best)] : 0;
    return probability >= strong ? ScoredNode{best, probability} : ScoredNode();
}

Prediction Classifier::decide(std::span<const float> anywhere, int candidateCount, Calibration calibration) const
{
    const std::vector<float> logits = withChecklist(anywhere);
    const NodeProbabilities sums = sumUpTree(logits, calibration.sharpness);
    const auto scored = [&](NodeId node) { return ScoredNode{node, sums[static_cast<std::size_t>(node)]}; };

    const std::vector<float> gains = m_settings.minimizesRisk ? negativeRisks(sums) : std::vector<float>();
    const std::span<const float> merits = m_settings.minimizesRisk ? gains : logits;
    std::vector<std::size_t> best(std::min(m_active.size(), static_cast<std::size_t>(candidateCount)));
    std::ranges::partial_sort_copy(m_active, best, [&](std::size_t a, std::size_t b) {
        return std::pair(-merits[a], a) < std::pair(-merits[b], b);
    });
    Prediction prediction;
    prediction.unlisted = strongUnlisted(anywhere, calibration.sharpness);
    for (const std::size_t index : best) {
        const ScoredNode candidate = scored(m_hierarchy->leaves()[index]);
        if (index == best.front() || candidate.probability >= 0.1F || !m_hierarchy->node(candidate.node).isUnlisted)
            prediction.candidates.push_back(candidate);
    }

    const NodeId highest = m_hierarchy->bestLeaf(logits);
    prediction.logTotal = logits[m_hierarchy->placeOf(highest)] - std::log(scored(highest).probability);

    prediction.answer = prediction.candidates.front();
    if (const auto cap = std::ranges::find_if(
            m_caps, [&](NodeId group) { return m_hierarchy->isWithin(prediction.answer.node, group); });
        cap != m_caps.end())
        prediction.answer = scored(*cap);
    while (prediction.answer.probability < calibration.threshold)
        prediction.answer = scored(m_hierarchy->node(prediction.answer.node).parent);
    return prediction;
}

std::vector<Prediction> Classifier::predict(std::span<const Embedding *const> photos, int candidateCount) const
{
    std::vector<Prediction> predictions;
    const std::vector<float> all = logits(photos);
    for (const auto row : all | std::views::chunk(m_hierarchy->leaves().size()))
        predictions.push_back(decide(row, candidateCount, {}));
    return predictions;
}

std::span<const float> Classifier::vectorsOf(std::size_t leaf) const
{
    return std::span(m_levelMatrix).first(m_firstLevels[leaf + 1] * m_width).subspan(m_firstLevels[leaf] * m_width);
}

float Classifier::logit(const Embedding &photo, std::size_t leaf) const
{
    QVarLengthArray<float> scores;
    for (const auto level : vectorsOf(leaf) | std::views::chunk(m_width))
        scores.append(m_settings.logitScale * dot(photo, level));
    return fuseLevels(scores, m_settings.lambda);
}

float Classifier::lead(const Embedding &photo, NodeId leaf, NodeId rival) const
{
    return logit(photo, m_hierarchy->placeOf(leaf)) - logit(photo, m_hierarchy->placeOf(rival));
}

std::optional<std::vector<std::size_t>> Classifier::changesSince(const Classifier &before) const
{
    constexpr std::size_t mostChanged = 8;
    const auto differs = [&](std::size_t leaf) { return !std::ranges::equal(vectorsOf(leaf), before.vectorsOf(leaf)); };
    const auto changed = m_active | std::views::filter(differs) | std::ranges::to<std::vector>();
    if (changed.size() > mostChanged || m_active != before.m_active || m_settings != before.m_settings
        || m_caps != before.m_caps || !m_unlisted.empty() || !before.m_unlisted.empty())
        return std::nullopt;
    return changed;
}

bool Classifier::stillHolds(const Classifier &before, std::span<const std::size_t> changed, const Embedding &photo,
                            Prediction &prediction) const
{
    constexpr float mostDrift = 1e-4F;
    const float weakest = std::ranges::min(prediction.candidates, {}, &ScoredNode::probability).probability;
    bool competes = false;
    for (const std::size_t leaf : changed) {
        const float old = std::exp(before.logit(photo, leaf) - prediction.logTotal);
        const float fresh = std::exp(logit(photo, leaf) - prediction.logTotal);
        prediction.drift += std::abs(fresh - old);
        competes = competes || std::max(old, fresh) >= weakest * 0.99F;
    }
    return !competes && prediction.drift <= mostDrift;
}

NodeProbabilities Classifier::probabilities(std::span<const float> logits, Calibration calibration) const
{
    return sumUpTree(withChecklist(logits), calibration.sharpness);
}

} // namespace taxoscope
