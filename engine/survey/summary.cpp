#include "engine/survey/summary.h"

#include <map>
#include <ranges>

namespace taxoscope {
namespace {

constexpr double day = 86'400;

struct Tally
{
    Summary::Row row;
    /// By deployment.
    std::map<qsizetype, QList<QDateTime>> times = {};
    QString lastFile = {};
};

/// By site and by what was found. A taxon outside the hierarchy goes by its name.
using Tallies = std::map<std::tuple<QString, Finding, NodeId, QString>, Tally>;

Tallies talliesOf(const Survey &survey)
{
    Tallies tallies;
    for (const Survey::Entry &entry : survey.entries) {
        const Survey::Site &site = survey.siteOf(entry);
        const bool isNamed = entry.finding == Finding::Named;
        const NodeId node = isNamed ? entry.node : noNode;
        const auto [place, isNew] =
            tallies.try_emplace({site.site, entry.finding, node, node == noNode ? entry.taxon().name : QString()});
        Tally &tally = place->second;
        if (isNew)
            tally.row = {site.site, entry.finding, entry.taxon(), node};
        tally.row.paths.insert(entry.photo->path);
        if (std::exchange(tally.lastFile, entry.cutout.file) == entry.cutout.file)
            continue;
        ++tally.row.photos;
        tally.row.byPerson += entry.decision ? 1 : 0;
        if (isNamed && entry.captured.isValid() && site.covers(entry.captured))
            tally.times[entry.deployment].append(entry.captured);
    }
    return tallies;
}

/// A visit in which some frames say "canids" and others "red fox" is one detection, of the fox.
void countDetections(Tally &tally, std::span<Tally *const> ofSite, const Survey &survey)
{
    const qint64 gap = qint64{60} * survey.options.independence;
    const Hierarchy &tree = *survey.source.workspace.hierarchy;
    for (const auto &[deployment, times] : tally.times) {
        QList<QDateTime> finer;
        for (const Tally *other : ofSite) {
            if (tally.row.node != noNode && other->row.node > tally.row.node
                && tree.isWithin(other->row.node, tally.row.node) && other->times.contains(deployment))
                finer += other->times.at(deployment);
        }
        std::ranges::sort(finer);
        const auto continues = [gap](const QDateTime &before, const QDateTime &after) {
            return before.secsTo(after) < gap;
        };
        for (const auto visit : times | std::views::chunk_by(continues)) {
            const auto near = std::ranges::upper_bound(finer, visit.front().addSecs(-gap));
            if (near == finer.end() || *near >= visit.back().addSecs(gap))
                tally.row.detections.append(visit.front());
        }
    }
}

void countNights(Summary::Row &row, const Survey &survey)
{
    QList<Survey::Site> sites = survey.sites;
    sites.removeIf([&](const Survey::Site &site) { return site.site != row.site; });
    std::ranges::sort(sites, {}, &Deployment::start);
    QHash<QString, QDateTime> countedUntil; // one camera's deployments may share the day of a visit
    for (const Survey::Site &site : std::as_const(sites)) {
        QDateTime &until = countedUntil[site.folder];
        row.trapNights += static_cast<double>(std::max<qint64>(0, std::max(site.start, until).secsTo(site.end))) / day;
        until = std::max(until, site.end);
        row.hasGuessedNights = row.hasGuessedNights || site.hasGuessedDates;
    }
}

} // namespace

std::optional<double> Summary::Row::rate() const
{
    if (detections.isEmpty() || trapNights < 0.99)
        return std::nullopt;
    return 100 * static_cast<double>(detections.size()) / trapNights;
}

Summary Summary::of(const Survey &survey)
{
    Tallies tallies = talliesOf(survey);
    std::map<QString, std::vector<Tally *>> bySite;
    for (Tally &tally : tallies | std::views::values) {
        std::ranges::for_each(tally.times | std::views::values, std::ranges::sort);
        bySite[tally.row.site].push_back(&tally);
    }
    Summary summary;
    for (Tally &tally : tallies | std::views::values) {
        countDetections(tally, bySite[tally.row.site], survey);
        countNights(tally.row, survey);
        summary.rows.append(tally.row);
    }
    std::ranges::stable_sort(summary.rows, {}, [](const Row &row) {
        return std::tuple(row.site, row.finding, -row.detections.size(), -row.photos);
    });
    const auto undated = std::ranges::count_if(survey.entries, [](const Record &record) {
        return record.finding == Finding::Named && !record.captured.isValid();
    });
    if (undated > 0)
        summary.notes.append(
            Tr::tr("Named photos without a capture time, which count as no detection: %L1.").arg(undated));
    if (std::ranges::any_of(summary.rows,
                            [](const Row &row) { return row.node != noNode && row.detections.isEmpty(); }))
        summary.notes.append(Tr::tr("A group counts as no detection at a time when one of its members was named."));
    if (std::ranges::any_of(summary.rows, &Row::hasGuessedNights))
        summary.notes.append(
            Tr::tr("Where a deployment has no dates, its trap-nights run from its first photo to its last."));
    return summary;
}

} // namespace taxoscope
