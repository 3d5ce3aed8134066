#pragma once

#include "engine/project/study/pinboard.h"
#include "engine/project/study/study.h"
#include "widgets/charts/chart.h"

namespace taxoscope {

class Selection;

/// What the Mistakes and Compare tabs share: the runs, which of them are looked at, and the gallery's filter.
class Exploration : public QObject
{
    Q_OBJECT

public:
    /// Stands for the current settings among the ids of pinned runs.
    static constexpr qint64 liveId = 0;

    /// Tells the live run from a pinned one of the same title.
    [[nodiscard]] static QString presentTitle(const QString &title) { return tr("%1, now").arg(title); }

    Exploration(Document &document, Selection &selection, QObject *parent = nullptr);

    [[nodiscard]] Study &study() { return m_study; }
    [[nodiscard]] Pinboard &pinboard() { return m_pinboard; }
    [[nodiscard]] Selection &selection() const { return m_selection; }
    [[nodiscard]] Document &document() const { return m_study.document(); }

    /// The live run first, if it has photos.
    [[nodiscard]] QList<PinnedRun> all() const;
    /// The one whose mistakes are explored; null if it has no photos.
    [[nodiscard]] RunPtr shown() const;
    [[nodiscard]] qint64 shownId() const { return m_shownId; }
    void show(qint64 id);

    [[nodiscard]] bool isTicked(qint64 id) const { return !m_unticked.contains(id); }
    void setTicked(qint64 id, bool ticked);
    /// Of any hierarchy. The live run is left out where a pinned one equals it.
    [[nodiscard]] QList<RunPtr> ticked() const;
    /// The shown run, then the ticked ones on the same data set.
    [[nodiscard]] QList<RunPtr> compared() const;

    /// Those in the order in which they were pinned, so that each keeps its colour.
    [[nodiscard]] QList<RunPtr> charted() const;

    [[nodiscard]] const PhotoFilter &filter() const { return m_filter; }
    /// Shows the filter's run too.
    void setFilter(const PhotoFilter &filter);

Q_SIGNALS:
    void runsChanged();
    void filterChanged();
    /// The user wants to see the photos behind something.
    void photosRequested();
    void notified(const QString &message);

private:
    [[nodiscard]] QList<PinnedRun> tickedPins() const;

    Selection &m_selection;
    Study m_study;
    Pinboard m_pinboard;
    qint64 m_shownId = liveId;
    QSet<qint64> m_unticked;
    PhotoFilter m_filter;
};

} // namespace taxoscope
