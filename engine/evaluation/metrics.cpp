#include "engine/evaluation/metrics.h"

#include <map>

namespace taxoscope {

Metrics Metrics::of(const Hierarchy &hierarchy, std::span<const Outcome> outcomes)
{
    struct Tally
    {
        int right = 0;
        int all = 0;
    };
    std::map<NodeId, Tally> classes;
    Metrics metrics;
    metrics.photos = static_cast<int>(outcomes.size());
    metrics.histogram.resize(static_cast<std::size_t>(hierarchy.height()) + 1);
    double distances = 0;
    for (const Outcome &outcome : outcomes) {
        const int distance = hierarchy.distance(outcome.truth, outcome.predicted);
        distances += distance;
        ++metrics.histogram.at(static_cast<std::size_t>(distance));
        Tally &tally = classes[outcome.truth];
        tally.right += distance == 0 ? 1 : 0;
        ++tally.all;
    }

    const int right = metrics.histogram.front();
    metrics.top1 = 100. * right / metrics.photos;
    metrics.hd1 = distances / metrics.photos;
    if (right < metrics.photos)
        metrics.severity = distances / (metrics.photos - right);
    for (const auto &[leaf, tally] : classes)
        metrics.meanPerClass += 100. * tally.right / tally.all;
    metrics.meanPerClass /= static_cast<double>(classes.size());
    return metrics;
}

} // namespace taxoscope
