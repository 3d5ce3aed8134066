#include "engine/project/study/pinboard.h"

#include "engine/base/numbering.h"
#include "engine/describing/publisheddescriptions.h"
#include "engine/project/document.h"
#include "engine/project/study/study.h"
#include "engine/prompts/recipe.h"
#include "engine/session/rehearsal.h"
#include "engine/session/session.h"

#include <QDateTime>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// With the published descriptions instead of the project's, if those do not cover all that the method needs.
Result<MethodChoice> described(MethodChoice choice, const HierarchyPtr &hierarchy, const std::stop_token &stop)
{
    const Result<Recipe> recipe = Recipe::write(*hierarchy, choice);
    if (recipe && recipe->warnings.isEmpty())
        return choice;
    const auto published = fetchDescriptions({{publishedFiles}}, choice, hierarchy, stop);
    if (published)
        choice.descriptions = published->sets;
    if (published || recipe)
        return choice;
    return failure(published.error());
}

/// A photo's outcome goes with it, unless the new path has its own.
RunPtr moved(const Run &run, const Moves &moves)
{
    QStringList paths;
    std::vector<Outcome> outcomes;
    QSet<QString> arrived;
    for (const auto &[path, outcome] : std::views::zip(run.paths, run.outcomes)) {
        const QString now = moves.value(path, path);
        if (now != path && (arrived.contains(now) || (run.find(now) && !moves.contains(now))))
            continue;
        arrived.insert(paths.emplaceBack(now));
        outcomes.push_back(outcome);
    }
    return std::make_shared<Run>(static_cast<const RunInfo &>(run), run.hierarchy, paths, outcomes);
}

} // namespace

Pinboard::Pinboard(Study &study, QObject *parent)
    : QObject(parent)
    , m_study(study)
{
    connect(&study.document(), &Document::opened, this, &Pinboard::load);
    connect(&study.document(), &Document::aboutToLeaveWorkspace, this, &Pinboard::stop);
    connect(&study.document().session(), &Session::hierarchyChanged, this, &Pinboard::stop);
    connect(&study.document(), &Document::photosMoved, this, &Pinboard::followPhotos);
    connect(&study, &Study::truthChanged, this, &Pinboard::followTruth);
}

void Pinboard::load()
{
    const Result<QList<PinnedRun>> stored = RunTable(m_study.document().file()).read(m_study.document().workspaces());
    m_originals.clear();
    m_pins = stored.value_or(QList<PinnedRun>());
    if (!stored)
        Q_EMIT notified(stored.error());
    Q_EMIT changed();
}

bool Pinboard::isOfThisHierarchy(const PinnedRun &pin) const
{
    return pin.workspace == m_study.document().workspace().id;
}

/// With the truth and the hierarchy as they are now. Photos of classes that are gone are left out.
RunPtr Pinboard::followed(const PinnedRun &pin)
{
    Document &document = m_study.document();
    const HierarchyPtr &tree = document.workspace().hierarchy;
    const Run &original = **m_originals.tryInsert(pin.id, pin.run).iterator;
    const auto leafNow = [&](NodeId leaf) { return tree->findLeaf(original.hierarchy->keyOf(leaf)); };
    QStringList paths;
    std::vector<Outcome> outcomes;
    for (const auto &[path, then] : std::views::zip(original.paths, original.outcomes)) {
        const int photo = document.session().indexOf(path);
        const NodeId known =
            photo >= 0 ? m_study.truthOf(photo) : tree->findLeaf(document.workspace().decisions.value(path).node);
        const NodeId truth = known == noNode ? leafNow(then.truth) : known;
        if (truth == noNode || leafNow(then.predicted) == noNode)
            continue;
        paths.append(path);
        outcomes.push_back({truth, leafNow(then.predicted), truth == leafNow(then.truth) ? then.margin : 0});
        if (const Outcome *shown = pin.run->find(path);
            shown && pin.run->hierarchy->keyOf(shown->truth) != tree->keyOf(truth))
            RunTable(document.file()).setTruth(pin.id, path, tree->keyOf(truth));
    }
    return std::make_shared<Run>(static_cast<const RunInfo &>(original), tree, paths, outcomes);
}

void Pinboard::followPhotos(const Moves &moves)
{
    for (PinnedRun &pin : m_pins)
        pin.run = moved(*pin.run, moves);
    for (RunPtr &original : m_originals)
        original = moved(*original, moves);
    Q_EMIT changed();
}

void Pinboard::followTruth()
{
    for (PinnedRun &pin : m_pins) {
        if (isOfThisHierarchy(pin))
            pin.run = followed(pin);
    }
    std::ignore = m_study.document().commit();
    Q_EMIT changed();
}

const Run *Pinboard::pinnedAs(const QString &title, const Run &like, qint64 workspace) const
{
    const auto found = std::ranges::find_if(m_pins, [&](const PinnedRun &pin) {
        return std::tie(pin.workspace, pin.run->title, pin.run->folder, pin.run->model)
            == std::tie(workspace, title, like.folder, like.model);
    });
    return found == m_pins.end() ? nullptr : found->run.get();
}

void Pinboard::pin(const Run &run)
{
    Document &document = m_study.document();
    auto copy = std::make_shared<Run>(run);
    copy->hierarchyTitle = document.workspace().source.title();
    copy->title = firstFree(run.title, [&](const QString &title) {
        const Run *namesake = pinnedAs(title, run, document.workspace().id);
        return namesake && !namesake->predictsLike(run);
    });
    if (pinnedAs(copy->title, run, document.workspace().id))
        return;
    // By the clock, so that it is new even if the stored runs could not be read.
    m_pins.append({std::max(QDateTime::currentMSecsSinceEpoch(), m_pins.isEmpty() ? 0 : m_pins.last().id + 1),
                   document.workspace().id, copy});
    document.markEdited();
    RunTable(document.file()).add(m_pins.last());
    std::ignore = document.commit();
    Q_EMIT changed();
}

void Pinboard::rename(qint64 id, const QString &wish)
{
    const auto pin = std::ranges::find(m_pins, id, &PinnedRun::id);
    if (pin == m_pins.end() || wish.simplified().isEmpty())
        return;
    const QString title = firstFree(wish.simplified(), [&](const QString &candidate) {
        return candidate != pin->run->title && pinnedAs(candidate, *pin->run, pin->workspace);
    });
    for (RunPtr *run : {&pin->run, &*m_originals.tryInsert(id, pin->run).iterator}) {
        auto copy = std::make_shared<Run>(**run);
        copy->title = title;
        *run = copy;
    }
    RunTable(m_study.document().file()).rename(id, title);
    std::ignore = m_study.document().commit();
    Q_EMIT changed();
}

void Pinboard::unpin(qint64 id)
{
    m_pins.removeIf([id](const PinnedRun &pin) { return pin.id == id; });
    RunTable(m_study.document().file()).remove(id);
    std::ignore = m_study.document().commit();
    Q_EMIT changed();
}

void Pinboard::watch(ClassifierBuilder &builder, const Worker::Job &job)
{
    builder.stop = job.stop();
    builder.progress =
        job.progress([this](qint64 done, qint64 total) { setActivity({Activity::Kind::EncodingTexts, done, total}); });
}

void Pinboard::compare(Preset preset)
{
    const Session &session = m_study.document().session();
    m_study.refresh();
    if (!m_study.isSettled())
        return;
    const QList<Variant> variants = variantsOf(preset, session.method(), *session.hierarchy());
    if (preset == Preset::NameStyles && variants.size() == 1) {
        Q_EMIT notified(tr("This hierarchy has only one name for each class; look its names up first."));
        return;
    }
    if (variants.isEmpty()) {
        Q_EMIT notified(tr("There is no set of descriptions for this method; ask an LLM, or import a file."));
        return;
    }
    const auto measure = [this, variants, idle = session.rehearsal(), live = m_study.live(),
                          model = session.model().name](const Worker::Job &job) {
        Rehearsal rehearsal = idle;
        watch(rehearsal.builder.texts, job);
        QMap<QString, QStringList> skipped; // by the reason
        for (const Variant &variant : variants) {
            const Result<Run> run =
                described(variant.choice, live->hierarchy, job.stop()).and_then([&](const MethodChoice &choice) {
                    return rehearsal.measure(choice, *live).transform([&](const std::vector<Outcome> &outcomes) {
                        RunInfo info = RunInfo::of(choice, model, live->paths);
                        if (!variant.remark.isEmpty())
                            info.title += u", "_s + variant.remark;
                        return Run(info, live->hierarchy, live->paths, outcomes);
                    });
                });
            if (run)
                job.post([this, run] { pin(*run); });
            else
                skipped[run.error()].append(titleOf(variant.choice));
        }
        return skipped;
    };
    m_measuring.start(measure, [this](const QMap<QString, QStringList> &skipped) {
        for (const auto &[reason, titles] : skipped.asKeyValueRange())
            Q_EMIT notified(tr("Left out: %1. %2").arg(titles.join(u", "), reason));
        followTruth(); // it may have been corrected meanwhile
        setActivity({});
    });
    setActivity({Activity::Kind::Preparing});
}

void Pinboard::tune()
{
    m_study.refresh();
    if (!m_study.isSettled())
        return;
    m_measuring.start(
        [this, idle = m_study.tuner(), choice = m_study.document().session().method()](const Worker::Job &job) {
            Tuner tuner = idle;
            watch(tuner.builder, job);
            return tuner.tune(choice);
        },
        [this](const Result<Tuner::Tuning> &tuning) {
            setActivity({});
            if (MethodChoice choice = m_study.document().workspace().method;
                tuning && choice.name == tuning->choice.name) {
                const MethodChoice &tuned = tuning->choice;
                std::tie(choice.lambda, choice.blend, choice.minimizesRisk, choice.tunedOn) =
                    std::tie(tuned.lambda, tuned.blend, tuned.minimizesRisk, tuned.tunedOn);
                m_study.document().setMethod(choice);
            }
            Q_EMIT notified(tuning ? tuning->report : tuning.error());
        });
    setActivity({Activity::Kind::Preparing});
}

void Pinboard::stop()
{
    m_measuring.cancel();
    setActivity({});
}

void Pinboard::setActivity(const Activity &activity)
{
    m_activity = activity;
    Q_EMIT activityChanged();
}

} // namespace taxoscope
