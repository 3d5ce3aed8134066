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
    , m_set(set)
{
}

std::vector<std::pair<const Photo *, NodeId>> LabelledRun::labelledPhotos() const
{
    std::vector<std::pair<const Photo *, NodeId>> labelled;
    for (const Photo *photo : photos()) {
        const NodeId leaf =
            (photo->decisionIn(workspace().decisions) ? m_set.truth : m_set.labelled).value(photo->path, noNode);
        if (leaf != noNode && session().hierarchy()->node(leaf).isActive)
            labelled.emplace_back(photo, leaf);
    }
    return labelled;
}

Result<RunPtr> LabelledRun::measure(const MethodChoice &method)
{
    return run(method).transform([&]() -> RunPtr {
        QStringList paths;
        std::vector<Outcome> outcomes;
        for (const auto &[photo, truth] : labelledPhotos()) {
            if (photo->prediction) {
                paths.append(photo->path);
                outcomes.push_back(Outcome::of(truth, *photo->prediction));
            }
        }
        return std::make_shared<Run>(RunInfo::of(method, session().model().name, paths), session().hierarchy(), paths,
                                     outcomes);
    });
}

AnswerTally LabelledRun::answers() const
{
    AnswerTally tally;
    for (const auto &[photo, truth] : labelledPhotos()) {
        if (photo->prediction)
            tally.add(*session().hierarchy(), truth, *photo->prediction);
    }
    return tally;
}

Result<Tuner> LabelledRun::tuner()
{
    return run({.answers = {.looksCloser = false}}).transform([&] {
        Tuner tuner{
            {session().hierarchy(), session().embedder(), {}, console::showing(Activity::Kind::EncodingTexts)}, {}, {}};
        for (const auto &[photo, truth] : labelledPhotos()) {
            tuner.paths.append(photo->path);
            tuner.photos.push_back({photo->encoded, truth});
        }
        return tuner;
    });
}

} // namespace taxoscope
