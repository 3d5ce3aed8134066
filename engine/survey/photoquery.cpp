#include "engine/survey/photoquery.h"

#include "engine/base/files.h"
#include "engine/image/cutout.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

bool isShown(const Record &record, PhotoQuery::Show show)
{
    using enum PhotoQuery::Show;
    switch (show) {
    case All:
        break;
    case Undecided:
    case Decided:
        return (record.decision != nullptr) == (show == Decided);
    case Named:
        return record.finding == Finding::Named;
    case Unsure:
        return record.finding == Finding::Unsure;
    case Blank:
        return record.finding == Finding::Blank;
    case Outside:
        return record.finding == Finding::Outside;
    case Unlisted:
        return record.unlisted() != noNode;
    case Unreadable:
        return !record.photo->failure.isEmpty();
    }
    return true;
}

bool admits(const PhotoQuery &query, const Record &record, NodeId branch)
{
    const QDate date = record.captured.date();
    const float probability =
        (record.decision ? Record::answerOf(*record.photo, record.hierarchy) : record).probability.value_or(0);
    const auto holdsIt = [&path = record.photo->path](const QString &folder) {
        return folder.endsWith(u'/')
            ? liesIn(path, folder.chopped(1))
            : QStringView(path).left(path.lastIndexOf(u'/')).contains(folder, Qt::CaseInsensitive);
    };
    return isShown(record, query.show)
        && (branch == noNode || (record.node != noNode && record.hierarchy->isWithin(record.node, branch)))
        && probability >= query.leastProbability && probability <= query.greatestProbability
        && (!query.firstDay.isValid() || (date.isValid() && date >= query.firstDay))
        && (!query.lastDay.isValid() || (date.isValid() && date <= query.lastDay))
        && (query.folders.isEmpty() || std::ranges::any_of(query.folders, holdsIt))
        && (query.paths.isEmpty() || query.paths.contains(record.photo->path)
            || query.paths.contains(Cutout::of(record.photo->path).file));
}

/// From 0 to 1, and above that for what needs no review.
double certaintyOf(const Record &record)
{
    const Photo &photo = *record.photo;
    if (record.decision || !photo.prediction)
        return record.decision ? 3 : 2;
    if (record.finding == Finding::Blank)
        return photo.closer ? std::lerp(0.4, 1., std::tanh((CloserLook::blankBelow - photo.closer->presence) / 3))
                            : 0.9;
    if (record.finding == Finding::Outside)
        return 0.6;
    return photo.prediction->candidates.front().probability * (record.finding == Finding::Unsure ? 0.1 : 1);
}

double placeOf(const PhotoQuery &query, const Record &record)
{
    constexpr double last = std::numeric_limits<double>::max();
    if (!query.likeness.empty())
        return record.photo->encoded ? -dot(query.likeness, record.photo->subject()) : last;
    switch (query.order) {
    case PhotoQuery::Order::ByFile:
        break;
    case PhotoQuery::Order::ByTime:
        return record.captured.isValid() ? static_cast<double>(record.captured.toSecsSinceEpoch()) : last;
    case PhotoQuery::Order::LeastCertain:
        return certaintyOf(record);
    case PhotoQuery::Order::ByTaxon:
        return record.node != noNode ? record.node - (record.probability.value_or(1) / 2.)
                                     : Hierarchy::mostNodes + std::to_underlying(record.finding);
    }
    return 0;
}

} // namespace

QList<int> PhotoQuery::run(const PhotoList &photos, const Workspace &workspace) const
{
    const NodeId branch = workspace.hierarchy ? workspace.hierarchy->find(taxon) : noNode;
    const bool takesAll = *this == PhotoQuery();
    std::vector<std::tuple<double, int, int>> found; // a box stands where its frame would
    for (int index = 0; index < photos.size(); ++index) {
        const Photo &photo = photos.at(index);
        const Record record = takesAll ? Record() : Record::of(photo, workspace);
        const int frame = photo.isBox ? photos.indexOf(Cutout::of(photo.path).file) : index;
        if ((takesAll || admits(*this, record, branch)) && !isCovered(photos, index, workspace.decisions))
            found.emplace_back(placeOf(*this, record), frame < 0 ? index : frame, index);
    }
    std::ranges::sort(found);
    return found | std::views::elements<2> | std::ranges::to<QList<int>>();
}

std::pair<QDate, QDate> daysIn(const QString &text)
{
    static const QRegularExpression form(uR"((\d{4})(?:[-/.](\d\d?)(?!\d))?(?:[-/.](\d\d?)(?!\d))?)"_s);
    std::pair<QDate, QDate> days;
    for (const QRegularExpressionMatch &parts : form.globalMatch(text)) {
        const QDate start(parts.captured(1).toInt(), std::max(1, parts.captured(2).toInt()),
                          std::max(1, parts.captured(3).toInt()));
        const QDate next = parts.hasCaptured(2) ? start.addMonths(1) : start.addYears(1);
        days = {days.first.isValid() ? days.first : start, parts.hasCaptured(3) ? start : next.addDays(-1)};
    }
    return days;
}

} // namespace taxoscope
