#include "engine/scoring/classifier.h"

#include "engine/scoring/dotproducts.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace taxoscope {

Embedding ensemble(std::span<const Embedding> embeddings)
{
    Embedding sum(embeddings.front().size());
    for (const Embedding &embedding : embeddings)
        std::ranges::transform(sum, embedding, sum.begin(), std::plus());
    const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.F));
    for (float &value : sum)
        value /= length;
    return sum;
}

Classifier::Classifier(HierarchyPtr hierarchy, std::span<const Embedding> leafVectors, float logitScale)
    : m_hierarchy(std::move(hierarchy))
    , m_leafMatrix(std::from_range, leafVectors | std::views::join)
    , m_logitScale(logitScale)
{
}

std::size_t Classifier::batchSize() const
{
    constexpr std::size_t mostScores = 1 << 20;
    return std::clamp<std::size_t>(mostScores / m_hierarchy->leaves().size(), 8, 1024);
}

std::vector<float> Classifier::logits(std::span<const Embedding *const> photos) const
{
    std::vector<float> photoMatrix;
    for (const Embedding *photo : photos)
        photoMatrix.append_range(*photo);
    return dotProducts(photoMatrix, m_leafMatrix, m_leafMatrix.size() / m_hierarchy->leaves().size(), m_logitScale);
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

Prediction Classifier::decide(std::span<const float> logits, int candidateCount) const
{
    const NodeProbabilities sums = sumUpTree(logits);
    const auto scored = [&](NodeId node) { return ScoredNode{node, sums[static_cast<std::size_t>(node)]}; };

    std::vector<std::size_t> best(std::min(logits.size(), static_cast<std::size_t>(candidateCount)));
    std::ranges::partial_sort_copy(
        std::views::iota(std::size_t{0}, logits.size()), best,
        [&](std::size_t a, std::size_t b) { return std::pair(-logits[a], a) < std::pair(-logits[b], b); });
    Prediction prediction;
    for (const std::size_t index : best)
        prediction.candidates.push_back(scored(m_hierarchy->leaves()[index]));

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

NodeProbabilities Classifier::probabilities(const Embedding &photo) const
{
    return sumUpTree(logits(std::array{&photo}));
}

} // namespace taxoscope
