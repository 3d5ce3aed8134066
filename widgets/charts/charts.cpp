#include "widgets/charts/charts.h"

#include "engine/evaluation/confusion.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

QStringList chartKinds()
{
    return {u"scores"_s, u"severity"_s, u"radar"_s, u"pairs"_s, u"groups"_s, u"confusion"_s};
}

ChartPtr chartOfKind(const QString &kind, const QList<RunPtr> &runs)
{
    constexpr int mostPairs = 15;
    const RunPtr &first = runs.first();
    if (kind == u"scores")
        return scoreChart(runs);
    if (kind == u"severity")
        return severityHistogram(runs);
    if (kind == u"radar")
        return radarChart(runs);
    if (kind == u"pairs")
        return pairChart(first, rootNode, mostPairs);
    if (kind == u"groups")
        return breakdownChart(first, rootNode, 1);
    return confusionChart(first, rootNode,
                          ConfusionMatrix::firstExpansion(*first->hierarchy, first->outcomes, rootNode));
}

} // namespace taxoscope
