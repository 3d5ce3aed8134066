#include "engine/export/cells.h"
#include "engine/export/exportformat.h"
#include "engine/survey/summary.h"

#include <map>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Result<Notes> writeTable(const Table &table, const Destination &destination, const Notes &notes = {})
{
    return destination.write(destination.path, spreadsheetCsv(table)).transform([&] { return notes; });
}

Result<Notes> writeSummary(const Survey &survey, const Destination &destination)
{
    const Summary summary = Summary::of(survey);
    Table table{u"site finding name scientific_name rank photos photos_decided_by_person detections trap_nights "
                "detections_per_100_trap_nights trap_nights_from independence_minutes model settings"_s.split(u' ')};
    for (const Summary::Row &row : summary.rows) {
        table.append({row.site, keyOf(row.finding), row.taxon.name, row.taxon.scientificName, row.taxon.rank,
                      QString::number(row.photos), QString::number(row.byPerson),
                      row.finding == Finding::Named ? QString::number(row.detections.size()) : QString(),
                      cells::number(row.trapNights, 2), cells::number(row.rate(), 2),
                      row.hasGuessedNights ? u"photos"_s : u"deployment"_s,
                      QString::number(survey.options.independence), survey.source.model, survey.source.settings});
    }
    return writeTable(table, destination, summary.notes);
}

Result<Notes> writeActivity(const Survey &survey, const Destination &destination)
{
    const Summary summary = Summary::of(survey);
    Table table{
        u"site name scientific_name date hour detections all_photos all_photos_decided_by_person model settings"_s
            .split(u' ')};
    for (const Summary::Row &row : summary.rows) {
        std::map<std::pair<QDate, int>, int> counts;
        for (const QDateTime &start : row.detections)
            ++counts[{start.date(), start.time().hour()}];
        for (const auto &[when, count] : counts) {
            table.append({row.site, row.taxon.name, row.taxon.scientificName, when.first.toString(Qt::ISODate),
                          QString::number(when.second), QString::number(count), QString::number(row.photos),
                          QString::number(row.byPerson), survey.source.model, survey.source.settings});
        }
    }
    return writeTable(table, destination, summary.notes);
}

} // namespace

Table recordsTable(const Survey &survey)
{
    using namespace cells;
    Table table{u"file finding name common_name scientific_name rank lineage probability decided_by decided_at "
                "machine_answer machine_probability best_guess best_guess_probability off_checklist site captured "
                "latitude longitude event box_x box_y box_width box_height warning model settings"_s.split(u' ')};
    const Hierarchy &tree = *survey.source.workspace.hierarchy;
    for (const Survey::Entry &entry : survey.entries) {
        const Photo &photo = *entry.photo;
        const Taxon taxon = entry.taxon();
        const Record machine = Record::answerOf(photo, &tree);
        const bool hasGuess =
            photo.prediction && (machine.finding == Finding::Named || machine.finding == Finding::Unsure);
        const ScoredNode guess = hasGuess ? photo.prediction->candidates.front() : ScoredNode();
        const NodeId unlisted = hasGuess ? photo.prediction->unlisted.node : noNode;
        table.append(QStringList{entry.relativePath,
                                 keyOf(entry.finding),
                                 taxon.name,
                                 taxon.commonNames.value(u"en"_s),
                                 taxon.scientificName,
                                 taxon.rank,
                                 names(entry.lineage()).join(u" > "),
                                 number(entry.probability),
                                 entry.decision ? u"person"_s : u"machine"_s,
                                 decidedAt(entry),
                                 machine.finding == Finding::Named ? machine.taxon().name : keyOf(machine.finding),
                                 number(machine.probability),
                                 hasGuess ? tree.node(guess.node).name : QString(),
                                 hasGuess ? number(guess.probability) : QString(),
                                 unlisted == noNode ? QString() : tree.node(unlisted).name,
                                 survey.siteOf(entry).site,
                                 cells::time(entry.captured),
                                 latitude(entry.place),
                                 longitude(entry.place),
                                 entry.eventId}
                     << box(entry) << (photo.encoded ? photo.encoded->warning : photo.failure) << survey.source.model
                     << survey.source.settings);
    }
    return table;
}

ExportFormat recordsFormat()
{
    return {u"csv"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Table of photos (CSV)")},
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "A row for each photo or box, for spreadsheets.")},
            ExportFormat::Target::File,
            {u"photos.csv"_s},
            [](const Survey &survey, const Destination &destination) {
                return writeTable(recordsTable(survey), destination);
            }};
}

ExportFormat summaryFormat()
{
    return {u"summary"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Species table (CSV)")},
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                     "Photos, independent detections and their rate, for each site and taxon.")},
            ExportFormat::Target::File,
            {u"species.csv"_s},
            writeSummary};
}

ExportFormat activityFormat()
{
    return {u"activity"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Activity (CSV)")},
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Independent detections by site, taxon, date and hour.")},
            ExportFormat::Target::File,
            {u"activity.csv"_s},
            writeActivity};
}

} // namespace taxoscope
