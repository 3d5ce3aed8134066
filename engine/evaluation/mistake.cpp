#include "engine/evaluation/mistake.h"

#include "engine/base/result.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

QList<qsizetype> rankedPhotos(const Run &run, MistakeOrder order,
                              const std::function<bool(const QString &, Outcome)> &admits)
{
    std::vector<std::tuple<int, float, qsizetype>> keys;
    for (const auto &[index, outcome] : std::views::enumerate(run.outcomes)) {
        if (admits(run.paths[index], outcome))
            keys.emplace_back(
                order == MistakeOrder::WorstFirst ? -run.hierarchy->distance(outcome.truth, outcome.predicted) : 0,
                -outcome.margin, index);
    }
    std::ranges::sort(keys);
    return keys | std::views::elements<2> | std::ranges::to<QList<qsizetype>>();
}

std::pair<QString, QString> pathsOf(const Hierarchy &hierarchy, Outcome outcome)
{
    const NodeId meeting = outcome.isRight() ? hierarchy.node(outcome.truth).parent
                                             : hierarchy.commonAncestor(outcome.truth, outcome.predicted);
    const auto wayTo = [&](NodeId leaf) {
        QStringList names{meeting == rootNode ? Tr::tr("all") : hierarchy.node(meeting).displayName()};
        for (const NodeId node : hierarchy.path(leaf) | std::views::drop(hierarchy.node(meeting).depth))
            names.append(hierarchy.node(node).displayName());
        return names.join(u" › ");
    };
    return {wayTo(outcome.truth), wayTo(outcome.predicted)};
}

QString predictionText(const Run &run, const QString &path)
{
    const Outcome *outcome = run.find(path);
    if (!outcome)
        return u"–"_s;
    if (outcome->isRight())
        return Tr::tr("right");
    return u"%1 (%2)"_s.arg(run.hierarchy->node(outcome->predicted).displayName(),
                            QString::number(run.hierarchy->distance(outcome->truth, outcome->predicted)));
}

} // namespace taxoscope
