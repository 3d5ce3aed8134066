#include "engine/evaluation/confusion.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace taxoscope {
namespace {

bool occurs(const NodeTally &tally)
{
    return tally.photos + tally.predicted > 0;
}

} // namespace

QList<NodeTally> tallyByNode(const Hierarchy &hierarchy, std::span<const Outcome> outcomes)
{
    QList<NodeTally> tallies(hierarchy.size());
    for (const Outcome &outcome : outcomes) {
        const NodeId meeting = hierarchy.commonAncestor(outcome.truth, outcome.predicted);
        NodeTally &truth = tallies[outcome.truth];
        ++truth.photos;
        truth.right += outcome.isRight() ? 1 : 0;
        truth.distance += hierarchy.node(meeting).height;
        ++tallies[outcome.predicted].predicted;
        ++tallies[meeting].kept;
    }
    for (NodeId node = hierarchy.size() - 1; node > rootNode; --node) {
        for (const auto count :
             {&NodeTally::photos, &NodeTally::right, &NodeTally::distance, &NodeTally::predicted, &NodeTally::kept})
            tallies[hierarchy.node(node).parent].*count += tallies[node].*count;
    }
    return tallies;
}

QList<ConfusedPair> confusedPairs(std::span<const Outcome> outcomes, qsizetype most)
{
    std::map<std::pair<NodeId, NodeId>, std::pair<int, int>> counts;
    for (const Outcome &outcome : outcomes) {
        if (outcome.isRight())
            continue;
        auto &[forward, backward] = counts[std::minmax(outcome.truth, outcome.predicted)];
        ++(outcome.truth < outcome.predicted ? forward : backward);
    }
    QList<ConfusedPair> pairs;
    for (const auto &[nodes, count] : counts) {
        pairs.append(count.first >= count.second ? ConfusedPair{nodes.first, nodes.second, count.first, count.second}
                                                 : ConfusedPair{nodes.second, nodes.first, count.second, count.first});
    }
    std::ranges::stable_sort(pairs, std::greater(), &ConfusedPair::count);
    return pairs.mid(0, most);
}

ConfusionMatrix ConfusionMatrix::of(const Hierarchy &hierarchy, std::span<const Outcome> outcomes, NodeId branch,
                                    const QSet<NodeId> &expanded)
{
    ConfusionMatrix matrix{tallyByNode(hierarchy, outcomes), {}, {}, {}};
    for (NodeId id = hierarchy.node(branch).isLeaf() ? branch : branch + 1; id <= hierarchy.node(branch).last; ++id) {
        const bool isOpen = expanded.contains(id) && !hierarchy.node(id).isLeaf();
        if (occurs(matrix.tallies[id])) {
            matrix.rows.append({id, isOpen ? -1 : static_cast<int>(matrix.columns.size())});
            if (!isOpen)
                matrix.columns.append(id);
        }
        if (!isOpen)
            id = hierarchy.node(id).last;
    }
    const auto outside = static_cast<int>(matrix.columns.size());
    const auto columnOf = [&](NodeId leaf) {
        return hierarchy.isWithin(leaf, branch)
            ? static_cast<int>(std::ranges::upper_bound(matrix.columns, leaf) - matrix.columns.begin()) - 1
            : outside;
    };
    for (const Outcome &outcome : outcomes) {
        if (hierarchy.isWithin(outcome.truth, branch))
            ++matrix.counts[{columnOf(outcome.truth), columnOf(outcome.predicted)}];
    }
    if (branch != rootNode)
        matrix.columns.append(noNode);
    return matrix;
}

QSet<NodeId> ConfusionMatrix::firstExpansion(const Hierarchy &hierarchy, std::span<const Outcome> outcomes,
                                             NodeId branch)
{
    constexpr qsizetype mostColumns = 12;
    const QList<NodeTally> tallies = tallyByNode(hierarchy, outcomes);
    QSet<NodeId> expanded;
    for (QList<NodeId> columns{branch};;) {
        const NodeId largest = std::ranges::max(
            columns, {}, [&](NodeId id) { return hierarchy.node(id).isLeaf() ? -1 : tallies[id].photos; });
        const auto children = hierarchy.node(largest).children
            | std::views::filter([&](NodeId id) { return occurs(tallies[id]); }) | std::ranges::to<QList<NodeId>>();
        if (children.isEmpty() || (columns.size() > 1 && columns.size() + children.size() > mostColumns + 1))
            return expanded;
        expanded.insert(largest);
        columns.removeOne(largest);
        columns += children;
    }
}

} // namespace taxoscope
