#include "engine/scoring/calibration.h"

#include "engine/scoring/classifier.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace taxoscope {
namespace {

/// The number of examples that weighs as much as the usual values.
constexpr float priorCount = 100;

float lossOf(const Example &example, float sharpness)
{
    constexpr float worst = 7; // a slip of the finger must not count for more
    const float highest = std::ranges::max(example.logits);
    float total = 0;
    for (const float logit : example.logits)
        total += logit > highest - 30 ? std::exp(sharpness * (logit - highest)) : 0;
    return std::min(worst, std::log(total) - (sharpness * (example.logits[example.leaf] - highest)));
}

float bestSharpness(std::span<const Example> examples)
{
    std::pair best(std::numeric_limits<float>::max(), 1.F);
    for (int step = -8; step <= 6; ++step) {
        const float sharpness = std::exp(0.08F * static_cast<float>(step));
        float loss = 0;
        for (const Example &example : examples)
            loss += lossOf(example, sharpness);
        best = std::min(best, {loss, sharpness});
    }
    return best.second;
}

/// The probability of the widest wrong group above the best leaf, which a threshold must exceed for a right answer.
float barFor(const Classifier &classifier, const Example &example, float sharpness)
{
    const Hierarchy &tree = classifier.hierarchy();
    const NodeProbabilities sums = classifier.sumUpTree(example.logits, sharpness);
    float bar = 0;
    for (NodeId node = tree.bestLeaf(example.logits); !tree.isWithin(tree.leaves()[example.leaf], node);
         node = tree.node(node).parent)
        bar = sums[static_cast<std::size_t>(node)];
    return bar;
}

} // namespace

Calibration Calibration::usual(float targetAccuracy)
{
    return {1, std::max(0.F, 1 - (0.3F * std::pow((1 - targetAccuracy) / 0.05F, 0.7F)))};
}

Calibration Calibration::fitted(const Classifier &classifier, std::span<const Example> examples, float targetAccuracy)
{
    const auto count = static_cast<float>(examples.size());
    const float weight = count / (count + priorCount);
    const float sharpness = std::pow(bestSharpness(examples), weight);
    auto bars = examples
        | std::views::transform([&](const Example &example) { return barFor(classifier, example, sharpness); })
        | std::ranges::to<std::vector>();
    std::ranges::sort(bars);
    // One more than the share itself, as conformal prediction has it, so that the target holds for the next photo.
    const auto place = std::min(bars.size() - 1, static_cast<std::size_t>(targetAccuracy * (count + 1)));
    const float usualThreshold = usual(targetAccuracy).threshold;
    // Easy examples say nothing of hard photos, so they lower it only so far.
    const float fitting = std::max(bars[place], usualThreshold - 0.1F);
    return {sharpness, std::lerp(usualThreshold, fitting, weight)};
}

} // namespace taxoscope
