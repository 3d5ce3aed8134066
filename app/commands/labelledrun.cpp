#include "app/commands/labelledrun.h"

#include "app/commands/console.h"
#include "engine/prompts/method.h"

#include <QFileInfo>

namespace taxoscope {

Result<std::unique_ptr<LabelledRun>> LabelledRun::open(const Setup &setup, const QString &folder, const QString &table)
{
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("%1 is not a folder; give one that has a subfolder for each class.").arg(folder));
    LeafMatcher matcher = setup.workspace.matcher();
    QHash<QString, NodeId> decided;
    for (const auto &[path, leaf] : setup.workspace.decisions.asKeyValueRange())
        decided.insert(path, setup.workspace.hierarchy->findLeaf(leaf));
    return (setup.options.aliases.isEmpty() ? Result<>() : matcher.loadAliases(setup.options.aliases))
        .and_then([&] { return LabelledSet::read(folder, matcher, table, decided, setup.labelByPath); })
        .transform([&](const LabelledSet &set) { return std::make_unique<LabelledRun>(setup, matcher, set); });
}

LabelledRun::LabelledRun(const Setup &setup, LeafMatcher matcher, const LabelledSet &set)
    : BatchRun(setup.options, setup.workspace.hierarchy, set.paths, set.skipped)
    , m_matcher(std::move(matcher))
    , m_truth(set.truth)
{
}

Result<RunPtr> LabelledRun::measure(const MethodChoice &method)
{
    return run(method).transform([&]() -> RunPtr {
        QStringList paths;
        std::vector<Outcome> outcomes;
        for (const Photo *photo : photos()) {
            if (photo->prediction)
                outcomes.push_back(Outcome::of(m_truth.value(paths.emplaceBack(photo->path)), *photo->prediction));
        }
        return std::make_shared<Run>(RunInfo::of(method, session().model().name, paths), session().hierarchy(), paths,
                                     outcomes);
    });
}

Result<Tuner> LabelledRun::tuner()
{
    return run({}).transform([&] {
        Tuner tuner{
            {session().hierarchy(), session().embedder(), {}, console::showing(Activity::Kind::EncodingTexts)}, {}, {}};
        for (const Photo *photo : photos())
            tuner.photos.push_back({photo->encoded, m_truth.value(tuner.paths.emplaceBack(photo->path))});
        return tuner;
    });
}

Result<MethodChoice> prepared(const MethodChoice &method, const Setup &setup)
{
    const Result<MethodChoice> described = setup.described(method);
    if (!described || setup.options.validation.isEmpty() || !Tuner::canTune(method))
        return described;
    const auto validation = LabelledRun::open(setup, setup.options.validation);
    return validation.and_then([](const std::unique_ptr<LabelledRun> &run) { return run->tuner(); })
        .and_then([&](const Tuner &tuner) { return tuner.tune(*described); })
        .transform([](const Tuner::Tuning &tuning) {
            console::tell(tuning.report);
            return tuning.choice;
        });
}

} // namespace taxoscope
