#include "engine/project/pinboard.h"

#include "engine/project/document.h"
#include "engine/project/study.h"
#include "engine/prompts/recipe.h"
#include "engine/session/publisheddescriptions.h"
#include "engine/session/session.h"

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
    const auto published = withPublished({{publishedFiles}}, choice, hierarchy, stop)
                               .and_then(std::bind_back(loadDescriptions, hierarchy));
    if (published)
        choice.descriptions = published->sets;
    if (published || recipe)
        return choice;
    return failure(published.error());
}

} // namespace

Pinboard::Pinboard(Study &study, QObject *parent)
    : QObject(parent)
    , m_study(study)
{
    connect(&study.document(), &Document::opened, this, &Pinboard::load);
    connect(&study.document(), &Document::aboutToLeaveWorkspace, this, &Pinboard::stop);
    connect(&study, &Study::truthChanged, this, &Pinboard::followTruth);
}

void Pinboard::load()
{
    const Result<QList<PinnedRun>> stored = m_study.document().file().readRuns();
    m_pins = stored.value_or(QList<PinnedRun>());
    if (!stored)
        Q_EMIT notified(stored.error());
    Q_EMIT changed();
}

bool Pinboard::isOfThisHierarchy(const PinnedRun &pin) const
{
    return pin.workspace == m_study.document().workspace().id;
}

void Pinboard::followTruth()
{
    const Session &session = m_study.document().session();
    for (PinnedRun &pin : m_pins) {
        if (!isOfThisHierarchy(pin))
            continue;
        std::vector<Outcome> outcomes = pin.run->outcomes;
        bool differs = pin.run->hierarchy != session.hierarchy();
        for (auto &&[path, outcome] : std::views::zip(pin.run->paths, outcomes)) {
            const int photo = session.indexOf(path);
            if (const NodeId truth = photo < 0 ? noNode : m_study.truthOf(photo);
                truth != noNode && truth != outcome.truth) {
                outcome = {truth, outcome.predicted};
                m_study.document().file().setTruth(pin.id, path, session.hierarchy()->keyOf(truth));
                differs = true;
            }
        }
        if (differs)
            pin.run = std::make_shared<Run>(static_cast<const RunInfo &>(*pin.run), session.hierarchy(), pin.run->paths,
                                            outcomes);
    }
    std::ignore = m_study.document().commit();
    Q_EMIT changed();
}

void Pinboard::pin(const Run &run)
{
    Document &document = m_study.document();
    auto copy = std::make_shared<Run>(run);
    for (int number = 2;; ++number) {
        const auto namesake = std::ranges::find_if(m_pins, [&](const PinnedRun &pin) {
            return isOfThisHierarchy(pin)
                && std::tie(pin.run->title, pin.run->dataSet, pin.run->model)
                == std::tie(copy->title, run.dataSet, run.model);
        });
        if (namesake == m_pins.end())
            break;
        if (namesake->run->predictsLike(run))
            return;
        copy->title = u"%1 (%2)"_s.arg(run.title, QString::number(number));
    }
    m_pins.append({m_pins.isEmpty() ? 1 : m_pins.last().id + 1, document.workspace().id, copy});
    document.markEdited();
    document.file().addRun(m_pins.last());
    std::ignore = document.commit();
    Q_EMIT changed();
}

void Pinboard::unpin(qint64 id)
{
    m_pins.removeIf([id](const PinnedRun &pin) { return pin.id == id; });
    m_study.document().file().removeRun(id);
    std::ignore = m_study.document().commit();
    Q_EMIT changed();
}

auto Pinboard::watched(const Worker::Job &job)
{
    return [this, job](Tuner tuner) {
        tuner.builder.stop = job.stop();
        tuner.builder.progress = [this, job](qint64 done, qint64 total) {
            job.post([=, this] { setActivity({Activity::Kind::EncodingTexts, done, total}); });
        };
        return tuner;
    };
}

void Pinboard::compare(Preset preset)
{
    const Session &session = m_study.document().session();
    const QList<Variant> variants = variantsOf(preset, session.method());
    if (variants.isEmpty()) {
        Q_EMIT notified(tr("There is no set of descriptions for this method; ask an LLM, or import a file."));
        return;
    }
    const auto measure = [this, variants, idle = m_study.tuner(),
                          model = session.model().name](const Worker::Job &job) {
        const Tuner tuner = watched(job)(idle);
        QMap<QString, QStringList> skipped; // by the reason
        for (const Variant &variant : variants) {
            const Result<Run> run =
                described(variant.choice, tuner.builder.hierarchy, job.stop())
                    .and_then([&](const MethodChoice &choice) {
                        return tuner.measure(choice).transform([&](const std::vector<Outcome> &outcomes) {
                            RunInfo info = RunInfo::of(choice, model, tuner.paths);
                            if (!variant.remark.isEmpty())
                                info.title += u", "_s + variant.remark;
                            return Run(info, tuner.builder.hierarchy, tuner.paths, outcomes);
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
    m_measuring.start([this, idle = m_study.tuner(), choice = m_study.document().workspace().method](
                          const Worker::Job &job) { return watched(job)(idle).tune(choice); },
                      [this](const Result<Tuner::Tuning> &tuning) {
                          setActivity({});
                          if (tuning)
                              m_study.document().setMethod(tuning->choice);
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
