#include "widgets/result/answertext.h"

#include "engine/base/result.h"
#include "widgets/common/presentation.h"

namespace taxoscope {

AnswerText AnswerText::of(const Photo &photo, const HierarchyPtr &hierarchy)
{
    if (!photo.failure.isEmpty())
        return {Tr::tr("Cannot be read"), photo.failure};
    if (!photo.prediction)
        return {Tr::tr("Waiting…")};

    const std::vector<ScoredNode> &candidates = photo.prediction->candidates;
    const ScoredNode &answer = photo.prediction->answer;
    const Node &node = hierarchy->node(answer.node);
    QString explanation = Tr::tr("%1 probable, among this hierarchy's classes.").arg(percentText(answer.probability));
    if (!node.isLeaf()) {
        const QString best = hierarchy->node(candidates.front().node).displayName();
        const QString chance = percentText(candidates.front().probability);
        if (answer.node == rootNode)
            return {Tr::tr("Not sure"), Tr::tr("No class or group stands out. Best guess: %1 (%2).").arg(best, chance)};
        explanation = Tr::tr("%1 probable. Best guess within this group: %2 (%3).")
                          .arg(percentText(answer.probability), best, chance);
    }
    return {capitalized(node.displayName()), explanation, node.secondName(),
            lineageText(ancestorNames(*hierarchy, answer.node))};
}

QStringList ancestorNames(const Hierarchy &hierarchy, NodeId node)
{
    QStringList names;
    for (const NodeId ancestor : hierarchy.path(hierarchy.node(node).parent))
        names.append(hierarchy.node(ancestor).displayName());
    return names;
}

QString lineageText(const QStringList &names)
{
    return names.join(u" › ");
}

} // namespace taxoscope
