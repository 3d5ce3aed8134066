#pragma once

#include "engine/evaluation/metrics.h"

#include <QSet>

namespace taxoscope {

/// Counts of photos for one node. The shares are none where there is nothing to divide by.
struct NodeTally
{
    /// Of its photos, those whose very class is named.
    [[nodiscard]] std::optional<double> accuracy() const { return share(right, photos); }
    [[nodiscard]] std::optional<double> severity() const { return share(distance, photos - right); }
    /// These two take any class within the node for right.
    [[nodiscard]] std::optional<double> recall() const { return share(kept, photos); }
    [[nodiscard]] std::optional<double> precision() const { return share(kept, predicted); }

    int photos = 0; // whose truth lies within it
    int right = 0;
    int distance = 0;  // summed
    int predicted = 0; // whose prediction lies within it
    int kept = 0;      // both

private:
    [[nodiscard]] static std::optional<double> share(int part, int whole)
    {
        return whole > 0 ? std::optional(static_cast<double>(part) / whole) : std::nullopt;
    }
};

/// By node.
[[nodiscard]] QList<NodeTally> tallyByNode(const Hierarchy &hierarchy, std::span<const Outcome> outcomes);

struct ConfusedPair
{
    [[nodiscard]] int count() const { return firstAsSecond + secondAsFirst; }
    [[nodiscard]] bool covers(Outcome outcome) const
    {
        return std::minmax(outcome.truth, outcome.predicted) == std::minmax(first, second);
    }

    NodeId first = noNode;
    NodeId second = noNode;
    int firstAsSecond = 0; // at least the other
    int secondAsFirst = 0;
};

/// The most confused first.
[[nodiscard]] QList<ConfusedPair> confusedPairs(std::span<const Outcome> outcomes, qsizetype most);

/// The confusion matrix of a branch, with the nodes that are not expanded merged. It has no cell without a photo, and
/// no row for a node that has none and is never predicted.
struct ConfusionMatrix
{
    struct Row
    {
        NodeId node = noNode;
        int column = -1; // none for an expanded node
    };

    [[nodiscard]] static ConfusionMatrix of(const Hierarchy &hierarchy, std::span<const Outcome> outcomes,
                                            NodeId branch, const QSet<NodeId> &expanded);

    /// As many of the largest nodes as leave it readable at a glance.
    [[nodiscard]] static QSet<NodeId> firstExpansion(const Hierarchy &hierarchy, std::span<const Outcome> outcomes,
                                                     NodeId branch);

    QList<NodeTally> tallies;
    QList<Row> rows;
    /// Within a branch, the last is `noNode`, for all that lies outside.
    QList<NodeId> columns;
    QHash<std::pair<int, int>, int> counts; // by the columns of truth and prediction
};

} // namespace taxoscope
