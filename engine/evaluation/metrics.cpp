#include "engine/evaluation/metrics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace taxoscope {
namespace {

constexpr double z = 1.959964;

struct Tally
{
    double right = 0;
    double all = 0;
};

Estimate within(Estimate estimate, double lowest, double highest)
{
    return {estimate.value, std::max(estimate.low, lowest), std::min(estimate.high, highest)};
}

/// Wilson's interval, which holds up near 0 and 100%.
Estimate accuracyOf(Tally tally)
{
    const double centre = (tally.right + (z * z / 2)) / (tally.all + (z * z));
    const double reach =
        z * std::sqrt((tally.right * (tally.all - tally.right) / tally.all) + (z * z / 4)) / (tally.all + (z * z));
    return within({100 * tally.right / tally.all, 100 * (centre - reach), 100 * (centre + reach)}, 0, 100);
}

/// One more photo of the usual accuracy keeps a class that is all right, or all wrong, from counting as certain.
Estimate meanAccuracyOf(const std::map<NodeId, Tally> &classes, Tally overall)
{
    double sum = 0;
    double variance = 0;
    for (const auto &[leaf, tally] : classes) {
        const double smoothed = (tally.right + ((overall.right + 1) / (overall.all + 2))) / (tally.all + 1);
        sum += tally.right / tally.all;
        variance += smoothed * (1 - smoothed) / tally.all;
    }
    const double scale = 100 / static_cast<double>(classes.size());
    const double reach = z * std::sqrt(variance);
    return within({scale * sum, scale * (sum - reach), scale * (sum + reach)}, 0, 100);
}

} // namespace

Outcome Outcome::of(NodeId truth, const Prediction &prediction)
{
    const ScoredNode &best = prediction.candidates.front();
    const auto listed = std::ranges::find(prediction.candidates, truth, &ScoredNode::node);
    return {truth, best.node, best.probability - (listed == prediction.candidates.end() ? 0 : listed->probability)};
}

Estimate Estimate::meanOf(std::span<const int> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end(), 0.) / count;
    const double squares =
        std::ranges::fold_left(values, 0., [&](double sum, int value) { return sum + std::pow(value - mean, 2); });
    const double reach = z * std::sqrt(squares / std::max(count - 1, 1.) / count);
    return {mean, mean - reach, mean + reach};
}

Metrics Metrics::of(const Hierarchy &hierarchy, std::span<const Outcome> outcomes)
{
    Metrics metrics;
    metrics.photos = static_cast<int>(outcomes.size());
    metrics.histogram.resize(static_cast<std::size_t>(hierarchy.height()) + 1);
    if (outcomes.empty())
        return metrics;
    std::map<NodeId, Tally> classes;
    std::vector<int> distances;
    for (const Outcome &outcome : outcomes) {
        distances.push_back(hierarchy.distance(outcome.truth, outcome.predicted));
        ++metrics.histogram.at(static_cast<std::size_t>(distances.back()));
        Tally &tally = classes[outcome.truth];
        tally.right += outcome.isRight() ? 1 : 0;
        ++tally.all;
    }
    const Estimate hd1 = within(Estimate::meanOf(distances), 0, hierarchy.height());
    std::erase(distances, 0);
    const Tally overall{static_cast<double>(metrics.histogram.front()), static_cast<double>(metrics.photos)};
    metrics.estimates = {accuracyOf(overall), meanAccuracyOf(classes, overall),
                         distances.empty() ? std::nullopt
                                           : std::optional(within(Estimate::meanOf(distances), 1, hierarchy.height())),
                         hd1};
    return metrics;
}

} // namespace taxoscope
