#include "engine/session/session.h"

#include "engine/session/classifierbuilder.h"
#include "engine/session/scoringbatch.h"
#include "engine/store/cache.h"

#include <algorithm>
#include <ranges>

using namespace std::chrono_literals;

namespace taxoscope {

Session::Session(QObject *parent)
    : QObject(parent)
    , m_cache(std::make_shared<Cache>(Cache::defaultPath(), [this](const QString &message) {
        QMetaObject::invokeMethod(this, &Session::warned, Qt::QueuedConnection, message);
    }))
{
    m_activityTimer.setSingleShot(true);
    m_activityTimer.setInterval(80ms);
    connect(&m_activityTimer, &QTimer::timeout, this, &Session::activityChanged);
}

Session::~Session()
{
    // Each worker would cancel its job only when its turn came, while the others still fill the lanes.
    blockSignals(true);
    stop();
}

void Session::setModel(const ModelChoice &choice)
{
    m_model = choice;
    m_method = m_model.fitting(m_method);
    m_loadingModel.cancel();
    m_encoding.cancel();
    m_encodingCurrent.cancel();
    m_embedder.reset();
    for (Photo &photo : m_photos)
        photo.encoded.reset();
    m_unencodedCount = static_cast<int>(std::ranges::count_if(m_photos, &Photo::awaitsEncoding));
    forgetPredictions();
    Q_EMIT modelChanged();
    resume();
}

EmbedderOpener Session::embedderOpener() const
{
    return [loaded = m_embedder, choice = m_model, cache = m_cache](const std::stop_token &stop,
                                                                    const ProgressCallback &download) {
        return loaded ? loaded : Embedder::open(choice, cache, stop, download);
    };
}

void Session::setHierarchy(HierarchyPtr hierarchy, const MethodChoice &method)
{
    forgetPredictions();
    m_hierarchy = std::move(hierarchy);
    m_method = m_model.fitting(method);
    Q_EMIT hierarchyChanged();
    Q_EMIT methodChanged();
    proceed();
}

void Session::reviseHierarchy(HierarchyPtr hierarchy, const MethodChoice &method)
{
    m_hierarchy = std::move(hierarchy);
    Q_EMIT hierarchyRevised();
    setMethod(method);
}

void Session::setMethod(const MethodChoice &choice)
{
    m_method = m_model.fitting(choice);
    Q_EMIT methodChanged();
    m_buildingClassifier.cancel();
    m_isOutdated = true;
    resume();
}

void Session::forgetPredictions()
{
    m_buildingClassifier.cancel();
    m_isOutdated = true;
    for (Photo &photo : m_photos) {
        photo.prediction.reset();
        photo.scoredBy.reset();
    }
    takeClassifier(nullptr);
    updateCurrentProbabilities();
    if (!m_photos.empty())
        Q_EMIT photosChanged(0, photoCount() - 1);
}

void Session::takeClassifier(BuiltClassifierPtr built)
{
    m_scoring.cancel();
    m_built = std::move(built);
    m_unscored.clear();
    for (int step = 0; step < photoCount(); ++step) {
        if (const int index = (std::max(m_currentPhoto, 0) + step) % photoCount(); photo(index).encoded)
            m_unscored.push_back(index);
    }
}

void Session::openPhotos(const QStringList &paths)
{
    Q_EMIT resumed();
    m_pathsToSearch += paths; // a search that is under way starts again, with these added
    m_searching.start([paths = m_pathsToSearch](const Worker::Job &job) { return findPhotos(paths, job.stop()); },
                      [this](const FoundPhotos &found) {
                          m_pathsToSearch.clear();
                          addPhotos(found.paths(), found.skipped);
                          QHash<QString, QString> folders;
                          for (const PhotoFile &file : found.photos) {
                              if (photo(indexOf(file.path)).label.isEmpty())
                                  folders.insert(file.path, file.subfolder());
                          }
                          setLabels(folders);
                          if (found.photos.empty() && found.skipped.empty())
                              Q_EMIT warned(tr("No photos were found there."));
                      });
    advance();
}

void Session::addPhotos(const QStringList &files, const std::vector<SkippedFile> &skipped)
{
    const int known = photoCount();
    std::vector<int> opened;
    const auto put = [&](const QString &path, const QString &failure) {
        const int index = *m_photoByPath.tryInsert(path, photoCount()).iterator;
        m_photos.resize(std::max(m_photos.size(), static_cast<std::size_t>(index) + 1));
        photoAt(index) = {path, failure, photo(index).label};
        opened.push_back(index);
    };
    for (const QString &path : files)
        put(path, {});
    for (const SkippedFile &file : skipped)
        put(file.path, file.reason);

    if (!opened.empty()) {
        m_unencodedCount = static_cast<int>(std::ranges::count_if(m_photos, &Photo::awaitsEncoding));
        m_encoding.cancel(); // so that it starts again from the current photo
        Q_EMIT photosAdded(opened.front(), static_cast<int>(opened.size()));
        if (known > 0)
            Q_EMIT photosChanged(0, known - 1);
        updateCurrentProbabilities();
    }
    proceed();
}

void Session::setLabels(const QHash<QString, QString> &labelByPath)
{
    QList<int> changed;
    for (const auto &[path, label] : labelByPath.asKeyValueRange()) {
        if (const int index = indexOf(path); index >= 0 && std::exchange(photoAt(index).label, label) != label)
            changed.append(index);
    }
    if (!changed.isEmpty())
        Q_EMIT labelsChanged(changed);
}

void Session::clearPhotos()
{
    stop();
    m_scoring.cancel();
    setCurrentPhoto(-1);
    m_photos.clear();
    m_photoByPath.clear();
    m_unscored.clear();
    m_unencodedCount = 0;
    Q_EMIT photosCleared();
    resume();
}

void Session::setCurrentPhoto(int index)
{
    if (std::exchange(m_currentPhoto, index) == index)
        return;
    updateCurrentProbabilities();
    if (index >= 0 && photo(index).awaitsEncoding() && m_encoding.isBusy())
        startEncoding(m_encodingCurrent, {index}, Urgency::CurrentPhoto);
}

const Prediction *Session::currentPrediction() const
{
    if (m_currentPhoto < 0)
        return nullptr;
    const std::optional<Prediction> &prediction = photo(m_currentPhoto).prediction;
    return prediction ? &*prediction : nullptr;
}

void Session::updateCurrentProbabilities()
{
    m_scoringCurrent.cancel();
    m_currentProbabilities.clear();
    if (currentPrediction()) {
        m_scoringCurrent.start([classifier = photo(m_currentPhoto).scoredBy, encoded = photo(m_currentPhoto).encoded](
                                   const Worker::Job &) { return classifier->probabilities(encoded->embedding); },
                               [this](NodeProbabilities probabilities) {
                                   m_currentProbabilities = std::move(probabilities);
                                   Q_EMIT currentPhotoChanged();
                               });
    }
    Q_EMIT currentPhotoChanged();
}

void Session::stop()
{
    m_pathsToSearch.clear();
    m_searching.cancel();
    pause();
}

void Session::pause()
{
    m_stopped = true;
    for (Worker *worker : {&m_loadingModel, &m_buildingClassifier, &m_encoding, &m_encodingCurrent})
        worker->cancel();
    advance();
}

void Session::resume()
{
    Q_EMIT resumed();
    proceed();
}

/// For what follows from an earlier request, whose warnings still stand.
void Session::proceed()
{
    m_stopped = false;
    advance();
}

void Session::fail(const QString &message)
{
    Q_EMIT failed(message);
    pause();
}

bool Session::hasWork() const
{
    return m_unencodedCount > 0
        || (m_isOutdated && std::ranges::any_of(m_photos, [](const Photo &photo) { return photo.encoded != nullptr; }));
}

bool Session::isPaused() const
{
    return m_stopped && hasWork();
}

Activity Session::activity() const
{
    if (m_loadingModel.isBusy() || m_buildingClassifier.isBusy())
        return m_preparation;
    if (m_encoding.isBusy() || m_scoring.isBusy())
        return {Activity::Kind::Identifying, photoCount() - m_unencodedCount - std::ssize(m_unscored), photoCount()};
    return {m_searching.isBusy() ? Activity::Kind::FindingPhotos : Activity::Kind::Idle};
}

/// Starts whatever the present state calls for.
void Session::advance()
{
    if (!m_stopped && hasWork()) {
        if (!m_embedder && !m_loadingModel.isBusy())
            startLoadingModel();
        if (m_embedder && m_hierarchy && m_isOutdated && !m_buildingClassifier.isBusy())
            startBuildingClassifier();
        if (m_embedder && m_unencodedCount > 0 && !m_encoding.isBusy())
            startEncoding(m_encoding, unencodedPhotos(), Urgency::Photos);
    }
    if (m_built && !m_unscored.empty() && !m_scoring.isBusy())
        startScoring();

    if (activity().kind == Activity::Kind::Idle)
        Q_EMIT activityChanged();
    else if (!m_activityTimer.isActive())
        m_activityTimer.start();
}

auto Session::reporter(const Worker::Job &job, Activity::Kind kind)
{
    return [this, job, kind](qint64 done, qint64 total) {
        job.post([=, this] {
            m_preparation = {kind, done, total};
            advance();
        });
    };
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

void Session::startBuildingClassifier()
{
    m_preparation = {Activity::Kind::Preparing};
    m_buildingClassifier.start(
        [this, builder = ClassifierBuilder{m_hierarchy, m_embedder}, method = m_method, earlier = m_built,
         early = m_answersEarly](const Worker::Job &job) {
            ClassifierBuilder watched = builder;
            watched.stop = job.stop();
            watched.progress = reporter(job, Activity::Kind::EncodingTexts);
            if (early) {
                watched.takeProvisional = [this, job](const BuiltClassifierPtr &names) {
                    job.post([this, names] {
                        takeClassifier(names);
                        advance();
                    });
                };
            }
            return watched.build(method, earlier);
        },
        [this](const Result<BuiltClassifierPtr> &built) {
            if (!built) {
                forgetPredictions(); // they are another method's
                fail(built.error());
                return;
            }
            m_isOutdated = false;
            const QStringList told = m_built ? m_built->warnings : QStringList();
            takeClassifier(*built);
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
        photoAt(index).encoded = std::make_shared<EncodedPhoto>(*std::move(encoded));
        m_unscored.push_back(index);
    } else {
        photoAt(index).failure = encoded.error();
        Q_EMIT photosChanged(index, index);
    }
    if (index == m_currentPhoto)
        updateCurrentProbabilities();
    advance();
}

void Session::startScoring()
{
    const ScoringBatch batch = ScoringBatch::take(m_unscored, m_photos, m_built->classifier);
    if (batch.indices.empty())
        return;
    m_scoring.start([batch, count = m_candidateCount](const Worker::Job &) { return batch.score(count); },
                    [this, batch](std::vector<Prediction> predictions) {
                        batch.deliver(std::move(predictions), m_photos);
                        const auto [first, last] = std::ranges::minmax(batch.indices);
                        Q_EMIT photosChanged(first, last);
                        if (std::ranges::contains(batch.indices, m_currentPhoto))
                            updateCurrentProbabilities();
                        advance();
                    });
}

} // namespace taxoscope
