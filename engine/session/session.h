#pragma once

#include "engine/base/progress.h"
#include "engine/base/worker.h"
#include "engine/embedding/modelchoice.h"
#include "engine/image/photofinder.h"
#include "engine/prompts/methodchoice.h"
#include "engine/session/activity.h"
#include "engine/session/judgebuilder.h"
#include "engine/session/photolist.h"

#include <QHash>
#include <QTimer>

namespace taxoscope {

struct Rehearsal;

using EmbedderOpener =
    std::function<Result<std::shared_ptr<const Embedder>>(const std::stop_token &, const ProgressCallback &download)>;

/// The door to the engine for the window and the command line. It holds a model, a hierarchy, a method and photos, and
/// keeps the predictions up to date with them. Lives on one thread; no call blocks, since all work goes to workers.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Whether the user has asked for the photos, and wants to see them.
    enum class Arrival : std::uint8_t { Requested, Quiet };

    explicit Session(QObject *parent = nullptr);
    ~Session() override;

    /// The model is loaded, and downloaded, only once there are photos.
    void setModel(const ModelChoice &choice);
    [[nodiscard]] const ModelChoice &model() const { return m_model; }

    /// Null until loaded.
    [[nodiscard]] const std::shared_ptr<const Embedder> &embedder() const { return m_embedder; }

    /// For another thread: gives the loaded model, or else loads one of its own.
    [[nodiscard]] EmbedderOpener embedderOpener() const;

    /// The method's descriptions are for the hierarchy's leaves, so the two come together.
    void setHierarchy(HierarchyPtr hierarchy, const MethodChoice &method = {});
    /// For the same tree with other names or templates.
    void reviseHierarchy(HierarchyPtr hierarchy, const MethodChoice &method);
    /// Null until one is set.
    [[nodiscard]] const HierarchyPtr &hierarchy() const { return m_hierarchy; }

    void setMethod(const MethodChoice &choice);
    [[nodiscard]] const MethodChoice &method() const { return m_method; }

    /// Takes effect at once, with no training step.
    void setTeaching(Teaching teaching);
    /// Photos with the same number are of one organism, and share their answer. They need not be open yet.
    void setOrganisms(const QHash<QString, qint64> &byPath);
    /// Null until there is one.
    [[nodiscard]] const Judge *judge() const { return m_built ? m_built->judge.get() : nullptr; }

    /// The model must be loaded.
    [[nodiscard]] Rehearsal rehearsal() const;

    /// Answers from names alone while descriptions are first encoded.
    void setAnswersEarly(bool early) { m_answersEarly = early; }
    /// Whether the predictions have yet to take the latest texts into account.
    [[nodiscard]] bool isProvisional() const { return m_isOutdated; }

    /// Applies to predictions made from now on.
    void setCandidateCount(int count) { m_candidateCount = count; }

    /// Searches files and folders, and adds what it finds.
    void openPhotos(const QStringList &paths);
    /// A photo that is already there is read again.
    void addPhotos(const QStringList &files, const std::vector<SkippedFile> &skipped = {},
                   Arrival arrival = Arrival::Requested);
    /// Those of photos that are not open are ignored.
    void setLabels(const QHash<QString, QString> &labelByPath);
    /// A detector has found nothing in these, so they are not searched again.
    void setCleared(const QStringList &paths, bool isCleared = true);
    void removePhotos(const QSet<QString> &paths);
    void clearPhotos();
    /// -1 if it is not open.
    [[nodiscard]] int indexOf(const QString &path) const { return m_photos.indexOf(path); }
    [[nodiscard]] std::span<const Photo> photos() const { return m_photos.all(); }
    [[nodiscard]] const PhotoList &list() const { return m_photos; }
    [[nodiscard]] QList<int> boxesOf(const QString &file) const { return m_photos.boxesOf(file); }
    [[nodiscard]] int photoCount() const { return m_photos.size(); }
    [[nodiscard]] const Photo &photo(int index) const { return m_photos.at(index); }

    /// Chooses the photo, or none with -1, for which `currentProbabilities` has every node's probability.
    void setCurrentPhoto(int index);
    [[nodiscard]] int currentPhoto() const { return m_currentPhoto; }
    /// Null until known.
    [[nodiscard]] const Prediction *currentPrediction() const;
    /// Empty until known, which is a moment after the prediction.
    [[nodiscard]] const NodeProbabilities &currentProbabilities() const { return m_currentProbabilities; }

    /// Keeps all that is done. A failure stops the session too.
    void stop();
    void resume();
    /// Whether there is work that waits for `resume`.
    [[nodiscard]] bool isPaused() const;
    [[nodiscard]] Activity activity() const;

Q_SIGNALS:
    void modelChanged();
    void modelLoaded();
    void hierarchyChanged();
    void hierarchyRevised();
    void methodChanged();
    /// Tells of the photos just asked for, whether or not they are new.
    void photosAdded(int first, int count, taxoscope::Session::Arrival arrival);
    /// It has been encoded, or has failed.
    void photoRead(int index);
    void photosChanged(int first, int last);
    void labelsChanged(const QList<int> &photos);
    /// The others have new indices.
    void photosRemoved(const QSet<QString> &paths);
    void photosCleared();
    /// Another photo was chosen, or there is news of the chosen one.
    void currentPhotoChanged();
    /// The user has asked for something new, so earlier failures are out of date.
    void resumed();
    /// Comes at most a few times a second, but at once when the session falls idle.
    void activityChanged();
    void warned(const QString &message);
    void failed(const QString &message);

private:
    void advance();
    void startLoadingModel();
    void startBuildingJudge();
    [[nodiscard]] std::vector<int> unencodedPhotos() const;
    void startEncoding(Worker &worker, const std::vector<int> &indices, Urgency urgency);
    void startScoring();
    void startSearching();
    void takeEncoded(int index, Result<EncodedPhoto> encoded);
    void takeJudge(BuiltJudgePtr built);
    void cancelPhotoJobs();
    void countUnencoded();
    void forgetPredictions();
    [[nodiscard]] bool hasWork() const;
    void updateCurrentProbabilities();
    void proceed();
    void pause();
    void fail(const QString &message);
    [[nodiscard]] auto reporter(const Worker::Job &job, Activity::Kind kind);

    ModelChoice m_model;
    MethodChoice m_method;
    HierarchyPtr m_hierarchy;
    int m_candidateCount = 5;
    std::shared_ptr<Cache> m_cache;
    std::shared_ptr<const Embedder> m_embedder;
    Teaching m_teaching;
    BuiltJudgePtr m_built;
    bool m_isOutdated = true; // of m_built
    bool m_answersEarly = false;

    PhotoList m_photos;
    QStringList m_pathsToSearch;
    int m_unencodedCount = 0;
    bool m_hasDoubts = false; // some photo may await a closer look
    Activity m_searchProgress;
    int m_currentPhoto = -1;
    NodeProbabilities m_currentProbabilities;

    bool m_stopped = false;
    Activity m_preparation;
    QTimer m_activityTimer;

    // Last, so that their jobs end before anything above is destroyed.
    Worker m_finding;
    Worker m_loadingModel;
    Worker m_buildingJudge;
    Worker m_encoding;
    Worker m_encodingCurrent;
    Worker m_lookingCloser;
    Worker m_scoring;
    Worker m_scoringCurrent;
};

} // namespace taxoscope
