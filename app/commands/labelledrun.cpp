#include "app/commands/labelledrun.h"

#include "app/commands/console.h"
#include "engine/prompts/method.h"

#include <QFileInfo>

namespace taxoscope {

Result<std::unique_ptr<LabelledRun>> LabelledRun::open(const Options &options, const HierarchyPtr &hierarchy,
                                                       const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("%1 is not a folder; give one that has a subfolder for each class.").arg(folder));
    LeafMatcher matcher(hierarchy);
    return (options.aliases.isEmpty() ? Result<>() : matcher.loadAliases(options.aliases)).transform([&] {
        return std::make_unique<LabelledRun>(options, hierarchy, LabelledSet::fromFolder(folder, matcher));
    });
}

LabelledRun::LabelledRun(const Options &options, const HierarchyPtr &hierarchy, const LabelledSet &set)
    : BatchRun(options, hierarchy, set.paths, set.skipped)
    , m_tree(hierarchy)
    , m_truth(set.truth)
{
}

Result<std::optional<Metrics>> LabelledRun::measure(const MethodChoice &method)
{
    return run(method).transform([&] {
        std::vector<Outcome> outcomes;
        for (const Photo *photo : photos()) {
            if (photo->prediction)
                outcomes.push_back({m_truth.value(photo->path), photo->prediction->candidates.front().node});
        }
        return outcomes.empty() ? std::nullopt : std::optional(Metrics::of(*m_tree, outcomes));
    });
}

Result<MethodChoice> tuned(MethodChoice method, const Options &options, const HierarchyPtr &hierarchy)
{
    if (options.validation.isEmpty() || !methodNamed(method.name).usesLambda())
        return method;
    const auto validation = LabelledRun::open(options, hierarchy, options.validation);
    if (!validation)
        return failure(validation.error());
    std::vector<std::tuple<double, double, float>> trials; // the lowest wins: by HD@1, then by top-1
    for (int tenths = 1; tenths <= 9; ++tenths) {
        method.lambda = static_cast<float>(tenths) / 10;
        const auto measured = (*validation)->measure(method);
        if (!measured)
            return failure(measured.error());
        const std::optional<Metrics> &metrics = *measured;
        if (!metrics)
            return failure(Tr::tr("No photo in %1 could be used to choose λ.").arg(options.validation));
        trials.emplace_back(metrics->hd1, -metrics->top1, method.lambda);
    }
    method.lambda = std::get<float>(std::ranges::min(trials));
    console::tell(
        Tr::tr("Chose λ = %1 for %2 on %3").arg(QString::number(method.lambda), method.name, options.validation));
    return method;
}

} // namespace taxoscope
