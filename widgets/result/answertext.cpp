#include "widgets/result/answertext.h"

#include "widgets/common/text.h"

namespace taxoscope {
namespace {

QString confidenceText(float probability)
{
    if (probability >= 0.97F)
        return Tr::tr("Almost certain (%1).").arg(percentText(probability));
    return (probability >= 0.87F ? Tr::tr("Very likely (%1).") : Tr::tr("Likely (%1).")).arg(percentText(probability));
}

QString guessText(const Record &record, const Prediction &prediction)
{
    const ScoredNode &best = prediction.candidates.front();
    const QString name = record.hierarchy->node(best.node).displayName();
    if (record.finding == Finding::Outside)
        return Tr::tr("The nearest class is %1.").arg(name);
    if (prediction.verdict == Verdict::Faint)
        return Tr::tr("Best guess: %1.").arg(name);
    return (best.probability > 0.5F && record.finding == Finding::Named ? Tr::tr("Probably %1 (%2).")
                                                                        : Tr::tr("Best guess: %1 (%2)."))
        .arg(name, percentText(best.probability));
}

QString headlineOf(const Record &record)
{
    return record.finding == Finding::Named ? capitalized(record.taxon().displayName()) : titleOf(record.finding);
}

QString machineText(const Record &machine)
{
    return Tr::tr("The model says: %1.").arg(headlineOf(machine));
}

QStringList reasonsForName(const Record &record, const Prediction &prediction)
{
    const QString vouched = Tr::tr("You have named another photo of the same subject.");
    if (prediction.deferred.node != noNode)
        return {vouched, machineText(Record::answerOf(*record.photo, record.hierarchy))};
    const Node &node = record.hierarchy->node(record.node);
    QStringList sentences{confidenceText(prediction.answer.probability)};
    if (node.isCap)
        sentences.append(Tr::tr("This group is capped."));
    if (!node.isLeaf())
        sentences.append(guessText(record, prediction));
    if (prediction.vouched != noNode)
        sentences.append(vouched);
    else if (prediction.pooled && prediction.pooledCount > 1)
        sentences.append(Tr::tr("From %L1 photos together.").arg(prediction.pooledCount));
    else if (prediction.pooled)
        sentences.append(Tr::tr("From another photo of the same subject."));
    if (prediction.isColourless && prediction.vouched == noNode)
        sentences.append(Tr::tr("Without colour, dark animals can pass for pale ones."));
    return sentences;
}

QString explanationOf(const Record &record)
{
    const Photo &photo = *record.photo;
    if (!photo.prediction)
        return photo.failure;
    const Prediction &prediction = *photo.prediction;
    switch (record.finding) {
    case Finding::Named:
        return reasonsForName(record, prediction).join(u' ');
    case Finding::Unsure:
        if (photo.awaitsCloserLook())
            return Tr::tr("Nothing stands out in the whole frame; it is yet to be searched.");
        return (prediction.verdict == Verdict::Faint ? Tr::tr("Something may be there, but too little of it to name.")
                                                     : Tr::tr("No class or group stands out."))
            + u' ' + guessText(record, prediction);
    case Finding::Blank:
        if (photo.isCleared)
            return Tr::tr("The detector found nothing, and the whole frame shows only scenery.");
        return prediction.wantsCloserLook ? Tr::tr("A search of the frame found only scenery.")
                                          : Tr::tr("The whole frame shows only scenery. Its parts were not searched.");
    case Finding::Outside:
        return Tr::tr("It looks like something that this hierarchy lacks.") + u' ' + guessText(record, prediction);
    case Finding::Unreadable:
    case Finding::Waiting:
        break;
    }
    return {};
}

QString decisionText(const Record &record)
{
    QStringList sentences{Tr::tr("Your decision.")};
    if (record.finding == Finding::Named && record.node == noNode)
        sentences.append(Tr::tr("This hierarchy lacks it."));
    const Record machine = Record::answerOf(*record.photo, record.hierarchy);
    if (!record.photo->prediction)
        sentences.append(record.photo->failure);
    else if (machine.finding != record.finding || machine.node != record.node)
        sentences.append(machineText(machine));
    return sentences.join(u' ').trimmed();
}

QString flagOf(const Record &record)
{
    const NodeId unlisted = record.unlisted();
    if (unlisted == noNode)
        return {};
    if (unlisted == record.node)
        return Tr::tr("Not on the checklist.");
    return Tr::tr("A strong match that is not on the checklist: %1.")
        .arg(record.hierarchy->node(unlisted).displayName());
}

} // namespace

AnswerText AnswerText::of(const Record &record)
{
    return {
        headlineOf(record), record.decision ? decisionText(record) : explanationOf(record), record.taxon().secondName(),
        record.node == noNode ? QString() : lineageText(ancestorNames(*record.hierarchy, record.node)), flagOf(record)};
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
