#include "app/commands/batchrun.h"
#include "app/commands/commands.h"
#include "app/commands/table.h"
#include "engine/evaluation/labelledset.h"
#include "engine/evaluation/metrics.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QStringView method = u"auto";

OrderedJson metricsJson(const Metrics &metrics)
{
    return {{"method", method.toString()},
            {"photos", metrics.photos},
            {"top1", metrics.top1},
            {"meanPerClass", metrics.meanPerClass},
            {"severity", metrics.severity ? OrderedJson(*metrics.severity) : OrderedJson()},
            {"hd1", metrics.hd1},
            {"histogram", metrics.histogram}};
}

Table metricsTable(const Metrics &metrics, Format format)
{
    const bool csv = format == Format::Csv;
    const auto decimal = [&](double number, int places) { return QString::number(number, 'f', csv ? 4 : places); };
    QStringList headings = csv ? u"method photos top1 meanPerClass severity hd1"_s.split(u' ')
                               : QStringList{Tr::tr("Method"),           Tr::tr("Photos"),   Tr::tr("Top-1 %"),
                                             Tr::tr("Mean per class %"), Tr::tr("Severity"), Tr::tr("HD@1")};
    QStringList row{method.toString(),
                    QString::number(metrics.photos),
                    decimal(metrics.top1, 1),
                    decimal(metrics.meanPerClass, 1),
                    metrics.severity ? decimal(*metrics.severity, 2) : QString(),
                    decimal(metrics.hd1, 3)};
    for (std::size_t distance = 0; distance < metrics.histogram.size(); ++distance) {
        headings.append((csv ? u"distance%1"_s : Tr::tr("d=%1")).arg(distance));
        row.append(QString::number(metrics.histogram[distance]));
    }
    return {headings, row};
}

Result<LabelledSet> readLabelledSet(const Options &options, const HierarchyPtr &hierarchy)
{
    const QString &folder = options.paths.first();
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("%1 is not a folder; give one that has a subfolder for each class.").arg(folder));
    LeafMatcher matcher(hierarchy);
    return (options.aliases.isEmpty() ? Result<>() : matcher.loadAliases(options.aliases)).transform([&] {
        return LabelledSet::fromFolder(folder, matcher);
    });
}

} // namespace

Result<> evaluate(const Options &options)
{
    const Result<HierarchyPtr> hierarchy = options.hierarchy.load();
    const Result<LabelledSet> set = hierarchy.and_then(std::bind_front(readLabelledSet, std::cref(options)));
    if (!set)
        return failure(set.error());

    return BatchRun::run(options, *hierarchy, set->paths, set->skipped).and_then([&](const BatchRun &run) {
        std::vector<Outcome> outcomes;
        outcomes.reserve(run.photos.size());
        for (const BatchRun::Identified &photo : run.photos)
            outcomes.push_back({set->truth.value(photo.path), photo.prediction.candidates.front().node});
        const auto text = [&] {
            return formatTable(metricsTable(Metrics::of(**hierarchy, outcomes), options.format), options.format);
        };
        return run.write(options, text, "results", [&] {
            return outcomes.empty() ? QStringList()
                                    : QStringList(toText(metricsJson(Metrics::of(**hierarchy, outcomes))));
        });
    });
}

} // namespace taxoscope
