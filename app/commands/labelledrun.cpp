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

Result<Tuner> LabelledRun::tuner()
{
    return run({}).transform([&] {
        Tuner tuner{{m_tree, session().embedder(), {}, console::showing(Activity::Kind::EncodingTexts)}, {}};
        for (const Photo *photo : photos())
            tuner.photos.push_back({photo->encoded, m_truth.value(photo->path)});
        return tuner;
    });
}

Result<MethodChoice> prepared(const MethodChoice &method, const Setup &setup)
{
    const Result<MethodChoice> described = setup.described(method);
    if (!described || setup.options.validation.isEmpty() || !Tuner::canTune(method))
        return described;
    const auto validation = LabelledRun::open(setup.options, setup.workspace.hierarchy, setup.options.validation);
    return validation.and_then([](const std::unique_ptr<LabelledRun> &run) { return run->tuner(); })
        .and_then([&](const Tuner &tuner) { return tuner.tune(*described); })
        .transform([](const Tuner::Tuning &tuning) {
            console::tell(tuning.report);
            return tuning.choice;
        });
}

} // namespace taxoscope
