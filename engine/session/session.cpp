#include "engine/session/session.h"

#include "engine/session/rehearsal.h"

#include <algorithm>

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
    cancelPhotoJobs();
    m_embedder.reset();
    for (Photo &photo : m_photos.all()) {
        photo.encoded.reset();
        photo.closer.reset();
    }
    countUnencoded();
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
    if (choice.name != m_method.name || choice.answers != m_method.answers) {
        m_lookingCloser.cancel();
        for (Photo &photo : m_photos.all())
            photo.maySearch = true;
    }
    m_method = m_model.fitting(choice);
    Q_EMIT methodChanged();
    m_buildingJudge.cancel();
    m_isOutdated = true;
    resume();
}

void Session::setTeaching(Teaching teaching)
{
    // A decision bears on the photo's company, even if it teaches the judge nothing.
    const auto queueChanged = [this](const Decisions &these, const Decisions &those) {
        for (const auto &[path, decision] : these.asKeyValueRange()) {
            if (those.value(path) != decision && indexOf(path) >= 0)
                m_photos.queue(indexOf(path));
        }
    };
    queueChanged(teaching.decisions, m_teaching.decisions);
    queueChanged(m_teaching.decisions, teaching.decisions);
    m_teaching = std::move(teaching);
    m_buildingJudge.cancel();
    m_isOutdated = true;
    advance();
}

Rehearsal Session::rehearsal() const
{
    return {{{m_hierarchy, m_embedder}}, m_teaching, m_built, m_photos, m_candidateCount};
}

void Session::setOrganisms(const QHash<QString, qint64> &byPath)
{
    m_photos.setOrganisms(byPath);
    advance();
}

void Session::forgetPredictions()
{
    m_lookingCloser.cancel();
    m_buildingJudge.cancel();
    m_isOutdated = true;
    for (Photo &photo : m_photos.all()) {
        photo.prediction.reset();
        photo.scoredBy.reset();
        photo.maySearch = true;
    }
    takeJudge(nullptr);
    updateCurrentProbabilities();
    if (photoCount() > 0)
        Q_EMIT photosChanged(0, photoCount() - 1);
}

void Session::takeJudge(BuiltJudgePtr built)
{
    m_scoring.cancel();
    m_built = std::move(built);
    m_photos.queueAll(std::max(m_currentPhoto, 0));
}

void Session::countUnencoded()
{
    m_unencodedCount = static_cast<int>(std::ranges::count_if(photos(), &Photo::awaitsEncoding));
}

/// They know photos by their indices.
void Session::cancelPhotoJobs()
{
    for (Worker *worker : {&m_encoding, &m_encodingCurrent, &m_lookingCloser})
        worker->cancel();
    if (m_scoring.isBusy())
        takeJudge(m_built);
}

void Session::openPhotos(const QStringList &paths)
{
    Q_EMIT resumed();
    m_pathsToSearch += paths; // a search that is under way starts again, with these added
    m_finding.start([paths = m_pathsToSearch](const Worker::Job &job) { return findPhotos(paths, job.stop()); },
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

void Session::addPhotos(const QStringList &files, const std::vector<SkippedFile> &skipped, Arrival arrival)
{
    const int known = photoCount();
    std::vector<int> opened;
    for (const QString &path : files)
        opened.push_back(m_photos.put(path, {}));
    for (const SkippedFile &file : skipped)
        opened.push_back(m_photos.put(file.path, file.reason));

    if (!opened.empty()) {
        countUnencoded();
        m_encoding.cancel(); // so that it starts again from the current photo
        m_lookingCloser.cancel();
        Q_EMIT photosAdded(opened.front(), static_cast<int>(opened.size()), arrival);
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
        if (const int index = indexOf(path); index >= 0 && std::exchange(m_photos.at(index).label, label) != label)
            changed.append(index);
    }
    if (!changed.isEmpty())
        Q_EMIT labelsChanged(changed);
}

void Session::setCleared(const QStringList &paths, bool isCleared)
{
    if (paths.isEmpty())
        return;
    for (const QString &path : paths) {
        if (const int index = indexOf(path);
            index >= 0 && std::exchange(m_photos.at(index).isCleared, isCleared) != isCleared) {
            m_photos.at(index).maySearch = true;
            m_photos.queue(index);
        }
    }
    advance();
}

void Session::removePhotos(const QSet<QString> &paths)
{
    if (paths.isEmpty())
        return;
    const QString current = m_currentPhoto < 0 ? QString() : photo(m_currentPhoto).path;
    cancelPhotoJobs();
    m_photos.remove(paths);
    countUnencoded();
    m_currentPhoto = indexOf(current);
    Q_EMIT photosRemoved(paths);
    updateCurrentProbabilities();
    advance();
}

void Session::clearPhotos()
{
    stop();
    m_scoring.cancel();
    setCurrentPhoto(-1);
    m_photos.clear();
    m_unencodedCount = 0;
    m_hasDoubts = false;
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
        m_scoringCurrent.start(
            [shown = photo(m_currentPhoto)](const Worker::Job &) {
                return shown.scoredBy->probabilities(shown.sight(), *shown.prediction);
            },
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
    m_finding.cancel();
    pause();
}

void Session::pause()
{
    m_stopped = true;
    for (Worker *worker : {&m_loadingModel, &m_buildingJudge, &m_encoding, &m_encodingCurrent, &m_lookingCloser})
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
    return m_unencodedCount > 0 || m_hasDoubts
        || (m_isOutdated && std::ranges::any_of(photos(), [](const Photo &photo) { return photo.encoded != nullptr; }));
}

bool Session::isPaused() const
{
    return m_stopped && hasWork();
}

} // namespace taxoscope
