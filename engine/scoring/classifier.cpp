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
}

std::size_t Classifier::batchSize() const
{
    constexpr std::size_t mostScores = 1 << 20;
    return std::clamp<std::size_t>(mostScores / std::max(m_firstLevels.back(), m_firstLevels.size()), 8, 1024);
}

std::vector<float> Classifier::logits(std::span<const Embedding *const> photos) const
{
    std::vector<float> photoMatrix;
    for (const Embedding *photo : photos)
        photoMatrix.append_range(*photo);
    const std::vector<float> byLevel = dotProducts(photoMatrix, m_levelMatrix, m_width, m_settings.logitScale);

    std::vector<float> byLeaf;
    byLeaf.reserve(photos.size() * m_hierarchy->leaves().size());
    for (const std::span<const float> row : byLevel | std::views::chunk(m_firstLevels.back())) {
        for (const auto [first, end] : std::views::pairwise(m_firstLevels))
            byLeaf.push_back(fuseLevels(row.subspan(first, end - first), m_settings.lambda));
    }
    return byLeaf;
}

NodeProbabilities Classifier::sumUpTree(std::span<const float> logits) const
{
    const float highest = std::ranges::max(logits);
    NodeProbabilities sums(static_cast<std::size_t>(m_hierarchy->size()));
    const auto sumOf = [&](NodeId node) -> float & { return sums[static_cast<std::size_t>(node)]; };
    for (const auto [leaf, logit] : std::views::zip(m_hierarchy->leaves(), logits))
        sumOf(leaf) = std::exp(logit - highest);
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

Prediction Classifier::decide(std::span<const float> logits, int candidateCount) const
{
    const NodeProbabilities sums = sumUpTree(logits);
    const auto scored = [&](NodeId node) { return ScoredNode{node, sums[static_cast<std::size_t>(node)]}; };

    const std::vector<float> gains = m_settings.minimizesRisk ? negativeRisks(sums) : std::vector<float>();
    const std::span<const float> merits = m_settings.minimizesRisk ? gains : logits;
    std::vector<std::size_t> best(std::min(m_active.size(), static_cast<std::size_t>(candidateCount)));
    std::ranges::partial_sort_copy(m_active, best, [&](std::size_t a, std::size_t b) {
        return std::pair(-merits[a], a) < std::pair(-merits[b], b);
    });
    Prediction prediction;
    for (const std::size_t index : best)
        prediction.candidates.push_back(scored(m_hierarchy->leaves()[index]));

    const auto highest = std::ranges::max_element(logits);
    prediction.logTotal =
        *highest - std::log(scored(*(m_hierarchy->leaves().begin() + (highest - logits.begin()))).probability);

    prediction.answer = prediction.candidates.front();
    while (prediction.answer.probability < answerThreshold)
        prediction.answer = scored(m_hierarchy->node(prediction.answer.node).parent);
    return prediction;
}

std::vector<Prediction> Classifier::predict(std::span<const Embedding *const> photos, int candidateCount) const
{
    std::vector<Prediction> predictions;
    const std::vector<float> all = logits(photos);
    for (const auto row : all | std::views::chunk(m_hierarchy->leaves().size()))
        predictions.push_back(decide(row, candidateCount));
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
    const auto placeOf = [&](NodeId node) {
        return static_cast<std::size_t>(m_hierarchy->leavesBelow(node).data() - m_hierarchy->leaves().data());
    };
    return logit(photo, placeOf(leaf)) - logit(photo, placeOf(rival));
}

std::vector<Prediction> Classifier::revise(const Classifier &before, std::span<const Embedding *const> photos,
                                           std::vector<Prediction> predictions, int candidateCount) const
{
    constexpr std::size_t mostChanged = 8;
    constexpr float mostDrift = 1e-4F;
    const auto differs = [&](std::size_t leaf) { return !std::ranges::equal(vectorsOf(leaf), before.vectorsOf(leaf)); };
    const auto changed = std::views::iota(std::size_t{0}, m_hierarchy->leaves().size()) | std::views::filter(differs)
        | std::ranges::to<std::vector>();
    if (changed.size() > mostChanged || m_active != before.m_active || m_settings != before.m_settings)
        return predict(photos, candidateCount);

    std::vector<const Embedding *> affected;
    std::vector<Prediction *> places;
    for (auto &&[photo, prediction] : std::views::zip(photos, predictions)) {
        const float weakest = std::ranges::min(prediction.candidates, {}, &ScoredNode::probability).probability;
        bool competes = false;
        for (const std::size_t leaf : changed) {
            const float old = std::exp(before.logit(*photo, leaf) - prediction.logTotal);
            const float fresh = std::exp(logit(*photo, leaf) - prediction.logTotal);
            prediction.drift += std::abs(fresh - old);
            competes = competes || std::max(old, fresh) >= weakest * 0.99F;
        }
        if (competes || prediction.drift > mostDrift) {
            affected.push_back(photo);
            places.push_back(&prediction);
        }
    }
    for (auto &&[place, prediction] : std::views::zip(places, predict(affected, candidateCount)))
        *place = std::move(prediction);
    return predictions;
}

NodeProbabilities Classifier::probabilities(const Embedding &photo) const
{
    return sumUpTree(logits(std::array{&photo}));
}

} // namespace taxoscope
