#include "app/commands/labelledrun.h"

#include "app/commands/console.h"
#include "engine/base/files.h"
#include "engine/prompts/method.h"

#include <QFileInfo>

namespace taxoscope {

Result<std::unique_ptr<LabelledRun>> LabelledRun::open(const Setup &setup, const QString &folder, const QString &table)
{
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("%1 is not a folder; give one that has a subfolder for each class.").arg(folder));
    QHash<QString, NodeId> decided;
    for (const auto &[path, decision] : setup.workspace.decisions.asKeyValueRange())
        decided.insert(path, setup.workspace.hierarchy->findLeaf(decision.node));
    return setup.matcher().and_then([&](const LeafMatcher &matcher) {
        return LabelledSet::read(folder, matcher, table, decided, setup.contents.labelByPath)
            .transform([&](const LabelledSet &set) {
                if (std::ranges::any_of(
                        set.paths, [&](const QString &path) { return setup.examples.contains(absolutePath(path)); }))
                    console::tellOnce(
                        Tr::tr("Some of these photos are among the examples, which flatters the result."));
                return std::make_unique<LabelledRun>(setup, matcher, set);
            });
    });
}

LabelledRun::LabelledRun(const Setup &setup, LeafMatcher matcher, const LabelledSet &set)
    : BatchRun(setup, {set.paths, set.skipped})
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

AnswerTally LabelledRun::answers() const
{
    AnswerTally tally;
    for (const Photo *photo : photos()) {
        if (photo->prediction)
            tally.add(*session().hierarchy(), m_truth.value(photo->path), *photo->prediction);
    }
    return tally;
}

Result<Tuner> LabelledRun::tuner()
{
    return run({.answers = {.looksCloser = false}}).transform([&] {
        Tuner tuner{
            {session().hierarchy(), session().embedder(), {}, console::showing(Activity::Kind::EncodingTexts)}, {}, {}};
        for (const Photo *photo : photos())
            tuner.photos.push_back({photo->encoded, m_truth.value(tuner.paths.emplaceBack(photo->path))});
        return tuner;
    });
}

} // namespace taxoscope
