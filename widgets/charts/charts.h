#pragma once

#include "widgets/charts/chart.h"

#include <QDateTime>

/// The kinds of chart, a file each. `branch` limits them to the photos whose truth lies in it.
namespace taxoscope {

/// Mistakes by their distance. The runs must be of one hierarchy.
[[nodiscard]] ChartPtr severityHistogram(const QList<RunPtr> &runs, NodeId branch = rootNode);

[[nodiscard]] ChartPtr confusionChart(const RunPtr &run, NodeId branch, const QSet<NodeId> &expanded);

[[nodiscard]] ChartPtr pairChart(const RunPtr &run, NodeId branch = rootNode, qsizetype most = 50);

/// Accuracy and severity of the nodes at one depth, the weakest first.
[[nodiscard]] ChartPtr breakdownChart(const RunPtr &run, NodeId branch, int depth);

/// A row for each run, with its figures and their intervals. Two runs on the same photos get their verdict too.
[[nodiscard]] ChartPtr scoreChart(const QList<RunPtr> &runs);

/// An axis for each metric and data set, on which better lies farther out.
[[nodiscard]] ChartPtr radarChart(const QList<RunPtr> &runs);

[[nodiscard]] QStringList chartKinds();
/// Of the whole tree. Those that show one run take the first.
[[nodiscard]] ChartPtr chartOfKind(const QString &kind, const QList<RunPtr> &runs);

/// When detections began. The second is null without any.
[[nodiscard]] ChartPtr dailyActivity(const QList<QDateTime> &detections);
[[nodiscard]] ChartPtr seasonalActivity(const QList<QDateTime> &detections);

} // namespace taxoscope
