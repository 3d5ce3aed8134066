#include "engine/session/scoringbatch.h"
#include "engine/session/session.h"
#include "engine/session/subjectsearch.h"

#include <algorithm>
#include <ranges>

/// The half of `Session` that decides which job is due, starts it, and takes its results.
namespace taxoscope {

Activity Session::activity() const
{
    if (m_loadingModel.isBusy() || m_buildingJudge.isBusy())
        return m_preparation;
    if (m_lookingCloser.isBusy() && !m_encoding.isBusy())
        return m_searchProgress;
    if (m_encoding.isBusy() || m_scoring.isBusy())
        return {Activity::Kind::Identifying, photoCount() - m_unencodedCount - m_photos.queuedCount(), photoCount()};
    return {m_finding.isBusy() ? Activity::Kind::FindingPhotos : Activity::Kind::Idle};
}

/// Starts whatever the present state calls for.
void Session::advance()
{
    if (!m_stopped && hasWork()) {
        if (!m_embedder && !m_loadingModel.isBusy())
            startLoadingModel();
        if (m_embedder && m_hierarchy && m_isOutdated && !m_buildingJudge.isBusy())
            startBuildingJudge();
        if (m_embedder && m_unencodedCount > 0 && !m_encoding.isBusy())
            startEncoding(m_encoding, unencodedPhotos(), Urgency::Photos);
    }
    if (m_built && m_photos.nextQueued() >= 0 && !m_scoring.isBusy())
        startScoring();
    // Last, since a burst is known only once its frames are, and since whole frames answer far sooner.
    if (m_hasDoubts && !m_stopped && !m_isOutdated && m_unencodedCount == 0 && !m_scoring.isBusy()
        && !m_lookingCloser.isBusy())
        startSearching();

    if (activity().kind == Activity::Kind::Idle)
        Q_EMIT activityChanged();
    else if (!m_activityTimer.isActive())
        m_activityTimer.start();
}

auto Session::reporter(const Worker::Job &job, Activity::Kind kind)
{
    return job.progress([this, kind](qint64 done, qint64 total) {
        m_preparation = {kind, done, total};
        advance();
    });
}

void Session::startLoadingModel()
{
    m_preparation = {Activity::Kind::Preparing};
    m_loadingModel.start(
        [this, choice = m_model, cache = m_cache](const Worker::Job &job) {
            return Embedder::open(choice, cache, job.stop(), reporter(job, Activity::Kind::Downloading));
        },
        [this](const Result<std::shared_ptr<const Embedder>> &embedder) {
            if (!embedder) {
                fail(embedder.error());
                return;
            }
            m_embedder = *embedder;
            Q_EMIT modelLoaded();
            advance();
        });
}

void Session::startBuildingJudge()
{
    m_preparation = {Activity::Kind::Preparing};
    m_buildingJudge.start(
        [this, builder = JudgeBuilder{{m_hierarchy, m_embedder}}, method = m_method, teaching = m_teaching,
         earlier = m_built, early = m_answersEarly](const Worker::Job &job) {
            JudgeBuilder watched = builder;
            watched.texts.stop = job.stop();
            watched.texts.progress = reporter(job, Activity::Kind::EncodingTexts);
            watched.progress = reporter(job, Activity::Kind::Learning);
            if (early) {
                watched.takeProvisional = [this, job](const BuiltJudgePtr &simpler) {
                    job.post([this, simpler] {
                        takeJudge(simpler);
                        advance();
                    });
                };
            }
            return watched.build(method, teaching, earlier);
        },
        [this](const Result<BuiltJudgePtr> &built) {
            if (!built) {
                forgetPredictions(); // they are another method's
                fail(built.error());
                return;
            }
            m_isOutdated = false;
            const QStringList told = m_built ? m_built->warnings : QStringList();
            if (*built != m_built)
                takeJudge(*built);
            for (const QString &warning : m_built->warnings) {
                if (!told.contains(warning))
                    Q_EMIT warned(warning);
            }
            advance();
        });
}

/// Begins at the current photo, then takes those just before it, which are on screen too.
std::vector<int> Session::unencodedPhotos() const
{
    constexpr int screenful = 40;
    const int current = std::max(m_currentPhoto, 0);
    const int top = std::max(current - screenful, 0);
    const int bottom = std::min(current + screenful, photoCount());
    std::vector<int> indices;
    for (const auto &[first, end] : {std::pair(current, bottom), {top, current}, {bottom, photoCount()}, {0, top}}) {
        indices.append_range(std::views::iota(first, end)
                             | std::views::filter([&](int index) { return photo(index).awaitsEncoding(); }));
    }
    return indices;
}

void Session::startEncoding(Worker &worker, const std::vector<int> &indices, Urgency urgency)
{
    QStringList paths;
    for (const int index : indices)
        paths.append(photo(index).path);
    worker.start(
        [this, indices, paths, urgency, embedder = m_embedder](const Worker::Job &job) {
            return embedder->embedPhotos(
                paths, urgency, job.stop(), [&](std::size_t place, Result<EncodedPhoto> encoded) {
                    job.post([this, index = indices[place], encoded = std::move(encoded)]() mutable {
                        takeEncoded(index, std::move(encoded));
                    });
                });
        },
        [this](const Result<> &done) { done ? advance() : fail(done.error()); });
}

void Session::takeEncoded(int index, Result<EncodedPhoto> encoded)
{
    if (!photo(index).awaitsEncoding()) // it jumped the queue
        return;
    --m_unencodedCount;
    if (encoded) {
        m_photos.at(index).encoded = std::make_shared<EncodedPhoto>(*std::move(encoded));
        m_photos.queue(index);
    } else {
        m_photos.at(index).failure = encoded.error();
        Q_EMIT photosChanged(index, index);
    }
    Q_EMIT photoRead(index);
    if (index == m_currentPhoto)
        updateCurrentProbabilities();
    advance();
}

void Session::startScoring()
{
    const auto batch =
        std::make_shared<const ScoringBatch>(ScoringBatch::take(m_photos, m_built->judge, m_teaching.decisions));
    m_scoring.start([batch, count = m_candidateCount](const Worker::Job &) { return batch->score(count); },
                    [this, batch](std::vector<Prediction> predictions) {
                        batch->deliver(std::move(predictions), m_photos, !m_isOutdated);
                        m_hasDoubts = m_hasDoubts || std::ranges::any_of(batch->indices, [&](int index) {
                                          return photo(index).awaitsCloserLook();
                                      });
                        const auto [first, last] = std::ranges::minmax(batch->indices);
                        Q_EMIT photosChanged(first, last);
                        if (std::ranges::contains(batch->indices, m_currentPhoto))
                            updateCurrentProbabilities();
                        advance();
                    });
}

void Session::startSearching()
{
    const std::vector<SubjectSearch::Series> due = SubjectSearch::dueIn(m_photos, m_currentPhoto);
    m_hasDoubts = !due.empty();
    if (due.empty())
        return;
    m_searchProgress = {Activity::Kind::LookingCloser, 0, std::ranges::distance(due | std::views::join)};
    const auto take = [this](const QString &path, const std::shared_ptr<const CloserLook> &look) {
        const int index = indexOf(path);
        m_photos.at(index).closer = look;
        m_photos.at(index).maySearch = false;
        m_photos.queue(index);
        ++m_searchProgress.done;
        advance();
    };
    m_lookingCloser.start(
        [due, take, embedder = m_embedder](const Worker::Job &job) {
            return SubjectSearch{embedder, job.stop()}.run(
                due, [&](const SubjectSearch::Frame &frame, const std::shared_ptr<const CloserLook> &look) {
                    job.post([take, path = frame.path, look] { take(path, look); });
                });
        },
        [this](const Result<> &done) { done ? advance() : fail(done.error()); });
}

} // namespace taxoscope
