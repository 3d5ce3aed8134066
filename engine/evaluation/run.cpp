#include "engine/evaluation/run.h"

#include "engine/base/result.h"
#include "engine/evaluation/wording.h"
#include "engine/prompts/method.h"

#include <QDir>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString settingsText(const MethodChoice &choice)
{
    const Method &method = methodNamed(choice.name);
    QStringList parts{method.blendsParts ? choice.blend.text() : method.summary};
    if (method.usesLambda())
        parts.append(u"λ = %L1"_s.arg(choice.lambda));
    QStringList sets;
    for (const DescriptionSet &set : choice.descriptions) {
        const auto isUsed = [&](const Description &description) {
            return description.isInForce() && method.takes(set, description);
        };
        if (set.enabled && std::ranges::any_of(set.byLeaf | std::views::join, isUsed))
            sets.append(set.title());
    }
    if (!sets.isEmpty())
        parts.append(Tr::tr("descriptions: %1").arg(sets.join(u", ")));
    return parts.join(u"; ");
}

/// The chance of a split at least this uneven, if either were as likely.
double signTest(int first, int second)
{
    const int tosses = first + second;
    double tail = 0;
    for (int heads = 0; heads <= std::min(first, second); ++heads)
        tail += std::exp(std::lgamma(tosses + 1) - std::lgamma(heads + 1) - std::lgamma(tosses - heads + 1)
                         - (tosses * std::numbers::ln2));
    return std::min(1., 2 * tail);
}

} // namespace

RunInfo RunInfo::of(const MethodChoice &choice, const QString &model, const QStringList &paths)
{
    QStringList title{titleOf(choice)};
    if (choice.nameStyle != NameStyle::Label)
        title.append(choice.nameStyle == NameStyle::Common ? Tr::tr("common names") : Tr::tr("scientific names"));
    if (choice.ensemble == Ensemble::OfLogProbabilities && methodNamed(choice.name).hasEnsembles())
        title.append(Tr::tr("log-probabilities"));
    const auto tuned = choice.tunedOn.find(choice.name.toStdString());
    const QString folder = tuned == choice.tunedOn.end() ? QString() : commonFolder(paths);
    const bool isTuned = !folder.isEmpty() && (folder.startsWith(tuned->second) || tuned->second.startsWith(folder));
    return {title.join(u", "), model, settingsText(choice), isTuned};
}

Run::Run(RunInfo info, HierarchyPtr tree, QStringList photos, std::vector<Outcome> results)
    : RunInfo(std::move(info))
    , hierarchy(std::move(tree))
    , paths(std::move(photos))
    , outcomes(std::move(results))
    , dataSet(QDir(commonFolder(paths)).dirName())
    , metrics(Metrics::of(*hierarchy, outcomes))
{
    indexByPath.reserve(paths.size());
    for (const auto &[index, path] : std::views::enumerate(std::as_const(paths)))
        indexByPath.insert(path, index);
}

const Outcome *Run::find(const QString &path) const
{
    const qsizetype index = indexByPath.value(path, -1);
    return index < 0 ? nullptr : &outcomes[static_cast<std::size_t>(index)];
}

bool Run::predictsLike(const Run &other) const
{
    return paths == other.paths
        && std::ranges::equal(outcomes, other.outcomes, {}, &Outcome::predicted, &Outcome::predicted);
}

std::vector<Outcome> Run::within(NodeId branch) const
{
    return outcomes | std::views::filter([&](Outcome outcome) { return hierarchy->isWithin(outcome.truth, branch); })
        | std::ranges::to<std::vector>();
}

QString titleOf(const MethodChoice &choice)
{
    const bool someGroups = choice.name == u"haprompts" && choice.groups != questionGroups();
    return choice.name + (someGroups ? u':' + choice.groups.join(u'+') : QString())
        + (choice.minimizesRisk ? u"+crm"_s : QString());
}

MethodChoice markedTuned(MethodChoice choice, const QStringList &paths)
{
    choice.tunedOn[choice.name.toStdString()] = commonFolder(paths);
    return choice;
}

QString commonFolder(const QStringList &paths)
{
    QString shared = paths.value(0);
    for (const QString &path : paths)
        shared.truncate(std::ranges::mismatch(std::as_const(shared), path).in1 - shared.cbegin());
    const QString folder = QDir::cleanPath(QDir::current().absoluteFilePath(shared.left(shared.lastIndexOf(u'/') + 1)));
    return folder.endsWith(u'/') ? folder : folder + u'/';
}

Difference Difference::between(const Run &before, const Run &after)
{
    Difference difference;
    std::vector<int> changes;
    for (const auto &[path, now] : std::views::zip(after.paths, after.outcomes)) {
        const Outcome *then = before.find(path);
        if (!then)
            continue;
        difference.fixed += now.isRight() && !then->isRight() ? 1 : 0;
        difference.broken += !now.isRight() && then->isRight() ? 1 : 0;
        changes.push_back(after.hierarchy->distance(now.truth, now.predicted)
                          - before.hierarchy->distance(then->truth, then->predicted));
    }
    difference.photos = static_cast<int>(changes.size());
    difference.pValue = signTest(difference.fixed, difference.broken);
    if (!changes.empty())
        difference.hd1Change = Estimate::meanOf(changes);
    return difference;
}

QString Difference::verdict() const
{
    constexpr double significance = 0.05;
    constexpr int fewestPhotos = 30; // for the normal approximation
    if (photos == 0)
        return Tr::tr("These runs have no photo in common.");
    const auto judged = [](bool isReal) { return isReal ? Tr::tr("more than noise") : Tr::tr("within noise"); };
    const QString chance = pValue < 0.001 ? Tr::tr("p < %L1").arg(0.001) : Tr::tr("p = %L1").arg(pValue, 0, 'g', 2);
    return Tr::tr("Top-1 %1 points: %2 (%3). HD@1 %4 ± %5: %6.")
        .arg(signedText(100. * (fixed - broken) / photos, 1), judged(pValue < significance), chance,
             signedText(hd1Change.value, 3), QLocale().toString(hd1Change.high - hd1Change.value, 'f', 3),
             judged(photos >= fewestPhotos && (hd1Change.low > 0 || hd1Change.high < 0)));
}

} // namespace taxoscope
