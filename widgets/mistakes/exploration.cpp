#include "widgets/mistakes/exploration.h"

#include "engine/project/document.h"
#include "widgets/common/selection.h"

#include <algorithm>
#include <ranges>

namespace taxoscope {

Exploration::Exploration(Document &document, Selection &selection, QObject *parent)
    : QObject(parent)
    , m_selection(selection)
    , m_study(document)
    , m_pinboard(m_study)
{
    const auto dropFilter = [this] {
        m_filter = {};
        Q_EMIT filterChanged();
    };
    connect(&document, &Document::aboutToLeaveWorkspace, this, [this] {
        m_shownId = liveId;
        m_filter = {};
    });
    connect(&document, &Document::aboutToReshape, this, [this] { m_filter = {}; });
    connect(&document, &Document::edited, this, [this](const Edit &edit) {
        if (!edit.isOfTruth()) // no pinned run would show its effect
            show(liveId);
    });
    connect(&document, &Document::opened, this, [this] { m_unticked.clear(); });
    connect(&selection, &Selection::branchChanged, this, dropFilter);
    connect(&m_study, &Study::changed, this, &Exploration::runsChanged);
    connect(&m_pinboard, &Pinboard::notified, this, &Exploration::notified);
    connect(&m_pinboard, &Pinboard::changed, this, [this] {
        const auto isGone = [&](qint64 id) {
            return id != liveId && !std::ranges::contains(m_pinboard.pins(), id, &PinnedRun::id);
        };
        m_unticked.removeIf(isGone);
        if (isGone(m_shownId))
            m_shownId = liveId;
        Q_EMIT runsChanged();
    });
}

QList<PinnedRun> Exploration::all() const
{
    QList<PinnedRun> runs = m_pinboard.pins();
    if (const RunPtr &live = m_study.live(); live && !live->paths.isEmpty())
        runs.prepend({liveId, document().workspace().id, live});
    return runs;
}

RunPtr Exploration::shown() const
{
    const QList<PinnedRun> runs = all();
    const auto found = std::ranges::find(runs, m_shownId, &PinnedRun::id);
    return found == runs.end() ? nullptr : found->run;
}

void Exploration::show(qint64 id)
{
    if (std::exchange(m_shownId, id) == id)
        return;
    Q_EMIT runsChanged();
}

void Exploration::setTicked(qint64 id, bool ticked)
{
    if (ticked)
        m_unticked.remove(id);
    else
        m_unticked.insert(id);
    Q_EMIT runsChanged();
}

QList<PinnedRun> Exploration::tickedPins() const
{
    QList<PinnedRun> runs = all();
    runs.removeIf([&](const PinnedRun &pin) { return !isTicked(pin.id); });
    if (runs.isEmpty() || runs.first().id != liveId)
        return runs;
    const RunPtr live = runs.takeFirst().run;
    const auto isNamesake = [&](const PinnedRun &pin) {
        return pin.run->title == live->title && pin.run->sharesDataSet(*live);
    };
    if (std::ranges::any_of(runs,
                            [&](const PinnedRun &pin) { return isNamesake(pin) && pin.run->predictsLike(*live); }))
        return runs;
    auto titled = std::make_shared<Run>(*live);
    if (std::ranges::any_of(m_pinboard.pins(), isNamesake))
        titled->title = presentTitle(live->title);
    runs.append({liveId, document().workspace().id, titled}); // last, so that the others keep their colours
    return runs;
}

QList<RunPtr> Exploration::ticked() const
{
    return tickedPins() | std::views::transform(&PinnedRun::run) | std::ranges::to<QList<RunPtr>>();
}

QList<RunPtr> Exploration::compared() const
{
    const RunPtr first = shown();
    if (!first)
        return {};
    QList<RunPtr> runs{first};
    for (const PinnedRun &pin : tickedPins()) {
        if (pin.id == m_shownId)
            runs.first() = pin.run;
        else if (m_pinboard.isOfThisHierarchy(pin) && pin.run->sharesDataSet(*first)
                 && (pin.run->title != first->title || !pin.run->predictsLike(*first)))
            runs.append(pin.run);
    }
    return runs;
}

QList<RunPtr> Exploration::charted() const
{
    QList<RunPtr> runs = compared();
    const QList<PinnedRun> &pins = m_pinboard.pins();
    std::ranges::stable_sort(runs, {}, [&](const RunPtr &run) {
        return std::ranges::find_if(
                   pins,
                   [&](const PinnedRun &pin) { return pin.run->title == run->title && pin.run->sharesDataSet(*run); })
            - pins.begin();
    });
    return runs;
}

void Exploration::setFilter(const PhotoFilter &filter)
{
    const QList<PinnedRun> &pins = m_pinboard.pins();
    const auto pin = std::ranges::find(pins, filter.run, &PinnedRun::run);
    if (pin != pins.end() && !m_pinboard.isOfThisHierarchy(*pin)) {
        const auto [id, workspace] = std::pair(pin->id, pin->workspace);
        document().chooseWorkspace(workspace);
        if (document().workspace().id != workspace)
            return;
        show(id);
    } else if (filter.run) {
        show(pin == pins.end() ? liveId : pin->id);
    }
    m_filter = filter;
    Q_EMIT filterChanged();
    Q_EMIT photosRequested();
}

} // namespace taxoscope
