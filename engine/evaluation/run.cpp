#include "engine/evaluation/run.h"

#include "engine/base/files.h"
#include "engine/base/result.h"
#include "engine/evaluation/wording.h"
#include "engine/prompts/method.h"

#include <QDir>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString settingsText(const MethodChoice &choice)
{
    const Method &method = methodNamed(choice.name);
    QStringList parts{method.blendsParts ? choice.blend.text() : method.summary.text()};
    if (method.usesLambda())
        parts.append(u"λ = "_s + Untranslated::locale().toString(choice.lambda));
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

} // namespace

RunInfo RunInfo::of(const MethodChoice &choice, const QString &model, const QStringList &paths)
{
    QStringList title{titleOf(choice)};
    const QStringList styles{{},
                             Tr::tr("labels"),
                             Tr::tr("common names"),
                             Tr::tr("scientific names"),
                             Tr::tr("frequent names"),
                             Tr::tr("lineages")};
    if (choice.nameStyle != NameStyle::Usual)
        title.append(styles.at(std::to_underlying(choice.nameStyle)));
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
    , folder(commonFolder(paths))
    , dataSet(QDir(folder).dirName())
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
    return sharesDataSet(other) && paths == other.paths
        && std::ranges::equal(outcomes, other.outcomes, {}, &Outcome::predicted, &Outcome::predicted);
}

std::vector<Outcome> Run::within(NodeId branch) const
{
    return outcomes | std::views::filter([&](Outcome outcome) { return hierarchy->isWithin(outcome.truth, branch); })
        | std::ranges::to<std::vector>();
}

QStringList dataSetNames(const QList<RunPtr> &runs)
{
    QStringList names;
    for (const RunPtr &run : runs) {
        const auto has = [&](const auto &clashes) {
            return std::ranges::any_of(
                runs, [&](const RunPtr &other) { return other->dataSet == run->dataSet && clashes(*other); });
        };
        QString &name = names.emplaceBack(has([&](const Run &other) { return other.folder != run->folder; })
                                              ? run->folder.section(u'/', -3, -2)
                                              : run->dataSet);
        if (has([&](const Run &other) { return other.folder == run->folder && !other.sharesDataSet(*run); }))
            name += u" (%1)"_s.arg(run->hierarchyTitle);
    }
    return names;
}

bool isBest(const Run &run, Metric metric, const QList<RunPtr> &runs)
{
    auto rivals = runs | std::views::filter([&](const RunPtr &other) {
                      return other.get() != &run && other->sharesDataSet(run) && other->metrics[metric];
                  });
    return !rivals.empty() && std::ranges::none_of(rivals, [&](const RunPtr &other) {
        return (other->metrics.value(metric) - run.metrics.value(metric)) * (isAccuracy(metric) ? 1 : -1) > 0;
    });
}

QString titleOf(const MethodChoice &choice)
{
    const bool someGroups = choice.leavesGroupsOut();
    return choice.name + (someGroups ? u':' + choice.groups.join(u'+') : QString())
        + (choice.minimizesRisk ? u"+crm"_s : QString());
}

MethodChoice markedTuned(MethodChoice choice, const QStringList &paths)
{
    choice.tunedOn[choice.name.toStdString()] = commonFolder(paths);
    return choice;
}

} // namespace taxoscope
