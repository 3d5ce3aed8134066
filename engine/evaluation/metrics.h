#pragma once

#include "engine/scoring/prediction.h"

#include <array>
#include <optional>
#include <span>

namespace taxoscope {

struct Outcome
{
    [[nodiscard]] static Outcome of(NodeId truth, const Prediction &prediction);

    [[nodiscard]] bool isRight() const { return truth == predicted; }

    NodeId truth = noNode;
    NodeId predicted = noNode;
    /// How much more probable the prediction is than the truth; zero where that is not known.
    float margin = 0;
};

/// A figure with its 95% confidence interval.
struct Estimate
{
    /// By the normal approximation; without a width for a single value.
    [[nodiscard]] static Estimate meanOf(std::span<const int> values);

    double value = 0;
    double low = 0;
    double high = 0;
};

enum class Metric : std::uint8_t { Top1, MeanPerClass, Severity, Hd1 };

constexpr std::array allMetrics{Metric::Top1, Metric::MeanPerClass, Metric::Severity, Metric::Hd1};

struct Metrics
{
    [[nodiscard]] static Metrics of(const Hierarchy &hierarchy, std::span<const Outcome> outcomes);

    /// None without photos, and no severity without mistakes.
    [[nodiscard]] const std::optional<Estimate> &operator[](Metric metric) const
    {
        return estimates.at(std::to_underlying(metric));
    }
    /// Zero where there is none.
    [[nodiscard]] double value(Metric metric) const { return (*this)[metric].value_or(Estimate()).value; }

    int photos = 0;
    std::array<std::optional<Estimate>, allMetrics.size()> estimates; // accuracies in percent
    std::vector<int> histogram;                                       // photos by distance, up to the tree's height
};

} // namespace taxoscope
