#include "engine/evaluation/wording.h"

#include "engine/base/result.h"

#include <QLocale>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Whole phrases for the usual ranks, since their gender differs in other languages.
QString kinshipText(bool isSame, const QString &rank)
{
    static constexpr std::array phrases{
        QT_TRANSLATE_NOOP("taxoscope::Tr", "same kingdom"),  QT_TRANSLATE_NOOP("taxoscope::Tr", "same phylum"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "same class"),    QT_TRANSLATE_NOOP("taxoscope::Tr", "same order"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "same family"),   QT_TRANSLATE_NOOP("taxoscope::Tr", "same genus"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "other kingdom"), QT_TRANSLATE_NOOP("taxoscope::Tr", "other phylum"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "other class"),   QT_TRANSLATE_NOOP("taxoscope::Tr", "other order"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "other family"),  QT_TRANSLATE_NOOP("taxoscope::Tr", "other genus")};
    const QByteArray english = (isSame ? "same " : "other ") + rank.toLower().toUtf8();
    if (std::ranges::contains(phrases, std::string_view(english)))
        return Tr::tr(english.constData());
    return (isSame ? Tr::tr("same %1") : Tr::tr("other %1")).arg(rank.toLower());
}

/// What two leaves have in common that meet at this node.
QString kinshipAt(const Hierarchy &hierarchy, NodeId id)
{
    const Node &node = hierarchy.node(id);
    if (id != rootNode)
        return node.rank.isEmpty() ? QString() : kinshipText(true, node.rank);
    const QString &rank = hierarchy.node(node.children.front()).rank;
    const bool isShared =
        std::ranges::all_of(node.children, [&](NodeId child) { return hierarchy.node(child).rank == rank; });
    return isShared && !rank.isEmpty() ? kinshipText(false, rank) : QString();
}

} // namespace

const char *keyOf(Metric metric)
{
    return std::array{"top1", "meanPerClass", "severity", "hd1"}.at(std::to_underlying(metric));
}

QString titleOf(Metric metric)
{
    return QStringList{Tr::tr("Top-1"), Tr::tr("Mean per class"), Tr::tr("Severity"), Tr::tr("HD@1")}.at(
        std::to_underlying(metric));
}

QString explanationOf(Metric metric)
{
    return QStringList{
        Tr::tr("The share of photos whose best candidate is right."),
        Tr::tr("The same share, averaged over the classes that have photos."),
        Tr::tr("The mean distance in the hierarchy between a mistake and the truth. Lower is better, but "
               "more small mistakes lower it too, so read it beside the others."),
        Tr::tr("The mean distance between the best candidate and the truth, over all photos. Lower is better.")}
        .at(std::to_underlying(metric));
}

int decimalsOf(Metric metric)
{
    return std::array{1, 1, 2, 3}.at(std::to_underlying(metric));
}

QString rankText(const QString &rank)
{
    static constexpr std::array usual{
        QT_TRANSLATE_NOOP("taxoscope::Tr", "kingdom"), QT_TRANSLATE_NOOP("taxoscope::Tr", "phylum"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "class"),   QT_TRANSLATE_NOOP("taxoscope::Tr", "order"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "family"),  QT_TRANSLATE_NOOP("taxoscope::Tr", "genus"),
        QT_TRANSLATE_NOOP("taxoscope::Tr", "species")};
    const QByteArray english = rank.toLower().toUtf8();
    return std::ranges::contains(usual, std::string_view(english)) ? Tr::tr(english.constData()) : rank;
}

QString signedText(double number, int decimals)
{
    return (number < 0 ? u"−"_s : u"+"_s) + QLocale().toString(std::abs(number), 'f', decimals);
}

QString figureText(Metric metric, double value)
{
    const QString number = QLocale().toString(value, 'f', decimalsOf(metric));
    return isAccuracy(metric) ? Tr::tr("%1%").arg(number) : number;
}

QString figureText(Metric metric, const Metrics &metrics)
{
    return metrics[metric] ? figureText(metric, metrics.value(metric)) : u"–"_s;
}

QString intervalText(Metric metric, const Metrics &metrics)
{
    const std::optional<Estimate> &estimate = metrics[metric];
    if (!estimate || estimate->low == estimate->high)
        return {};
    return Tr::tr("%L1 to %L2")
        .arg(estimate->low, 0, 'f', decimalsOf(metric))
        .arg(estimate->high, 0, 'f', decimalsOf(metric));
}

QStringList distanceNames(const Hierarchy &hierarchy)
{
    QList<QSet<QString>> kinships(hierarchy.height() + 1);
    for (NodeId id = rootNode; id < hierarchy.size(); ++id) {
        if (const Node &node = hierarchy.node(id); node.children.size() > 1)
            kinships[node.height].insert(kinshipAt(hierarchy, id));
    }
    QStringList names;
    for (const QSet<QString> &alike : kinships)
        names.append(alike.size() == 1 ? *alike.begin() : QString());
    return names;
}

QString verdictText(const Hierarchy &hierarchy, Outcome outcome)
{
    if (outcome.isRight())
        return Tr::tr("right");
    const NodeId meeting = hierarchy.commonAncestor(outcome.truth, outcome.predicted);
    const QString distance = Tr::tr("distance %1").arg(hierarchy.node(meeting).height);
    const QString kinship = kinshipAt(hierarchy, meeting);
    return kinship.isEmpty() ? distance : u"%1, %2"_s.arg(distance, kinship);
}

} // namespace taxoscope
