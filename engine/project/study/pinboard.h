#pragma once

#include "engine/base/worker.h"
#include "engine/evaluation/labels.h"
#include "engine/evaluation/presets.h"
#include "engine/project/file/runtable.h"
#include "engine/project/moves.h"
#include "engine/session/activity.h"

namespace taxoscope {

class Study;
struct ClassifierBuilder;

/// The project's pinned runs, and the background jobs that measure further ones. Lives on the document's thread.
class Pinboard : public QObject
{
    Q_OBJECT

public:
    explicit Pinboard(Study &study, QObject *parent = nullptr);

    /// Those of the current hierarchy follow corrections of the truth.
    [[nodiscard]] const QList<PinnedRun> &pins() const { return m_pins; }
    [[nodiscard]] bool isOfThisHierarchy(const PinnedRun &pin) const;

    /// Does nothing if the same run is pinned already.
    void pin(const Run &run);
    /// A title that another run on the same photos has gets a number.
    void rename(qint64 id, const QString &wish);
    void unpin(qint64 id);

    /// These need a settled study. Where the project lacks a method's descriptions, it takes the published ones.
    void compare(Preset preset);
    /// Sets the document's method.
    void tune();
    void stop();
    [[nodiscard]] const Activity &activity() const { return m_activity; }

Q_SIGNALS:
    void changed();
    void activityChanged();
    void notified(const QString &message);

private:
    void load();
    [[nodiscard]] const Run *pinnedAs(const QString &title, const Run &like, qint64 workspace) const;
    void followPhotos(const Moves &moves);
    void followTruth();
    [[nodiscard]] RunPtr followed(const PinnedRun &pin);
    void setActivity(const Activity &activity);
    void watch(ClassifierBuilder &builder, const Worker::Job &job);

    Study &m_study;
    QList<PinnedRun> m_pins;
    QHash<qint64, RunPtr> m_originals; // by id, for when an edit is undone
    Activity m_activity;
    Worker m_measuring;
};

} // namespace taxoscope
