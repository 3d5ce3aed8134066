#pragma once

#include "engine/evaluation/metrics.h"

/// How metrics and distances read, in the window, on the command line and in reports alike.
namespace taxoscope {

/// For JSON and CSV.
[[nodiscard]] const char *keyOf(Metric metric);
[[nodiscard]] QString titleOf(Metric metric);
[[nodiscard]] QString explanationOf(Metric metric);
[[nodiscard]] constexpr bool isAccuracy(Metric metric)
{
    return metric == Metric::Top1 || metric == Metric::MeanPerClass;
}
[[nodiscard]] int decimalsOf(Metric metric);

/// A usual one in the interface's language, and in lower case; any other as it is.
[[nodiscard]] QString rankText(const QString &rank);

[[nodiscard]] QString signedText(double number, int decimals);
/// Such as "74.9%".
[[nodiscard]] QString figureText(Metric metric, double value);
/// A dash where there is none.
[[nodiscard]] QString figureText(Metric metric, const Metrics &metrics);
/// Such as "72.1 to 77.5"; empty where there is none.
[[nodiscard]] QString intervalText(Metric metric, const Metrics &metrics);

/// Such as "same family", for each distance; empty where the nodes of that height share no rank.
[[nodiscard]] QStringList distanceNames(const Hierarchy &hierarchy);
/// Such as "distance 1, same family", or "right".
[[nodiscard]] QString verdictText(const Hierarchy &hierarchy, Outcome outcome);

} // namespace taxoscope
