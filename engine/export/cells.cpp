#include "engine/export/cells.h"

#include "engine/image/photoformat.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

QString cells::number(std::optional<double> value, int decimals)
{
    return value ? QString::number(*value, 'f', decimals) : QString();
}

QString cells::latitude(const std::optional<Coordinates> &place)
{
    return place ? QString::number(place->latitude, 'g', 9) : QString();
}

QString cells::longitude(const std::optional<Coordinates> &place)
{
    return place ? QString::number(place->longitude, 'g', 9) : QString();
}

QString cells::time(const QDateTime &local, std::optional<int> utcOffset)
{
    return local.toString(Qt::ISODate).left(19) + (local.isValid() && utcOffset ? offsetText(*utcOffset) : QString());
}

QString cells::decidedAt(const Record &record)
{
    return record.decision ? record.decision->made.toString(Qt::ISODate) : QString();
}

QRectF cells::boxOf(const Survey::Entry &entry)
{
    const Photo &photo = *entry.photo;
    const bool isFound = photo.prediction && photo.prediction->isOfCloserLook && photo.closer && !entry.decision
        && !hasVideoExtension(photo.path);
    return isFound ? photo.closer->box : entry.cutout.box;
}

QStringList cells::box(const Survey::Entry &entry)
{
    const QRectF place = boxOf(entry);
    if (place == Cutout::whole)
        return QStringList(4);
    return {number(place.x()), number(place.y()), number(place.width()), number(place.height())};
}

QStringList cells::names(const QList<Taxon> &lineage)
{
    return lineage | std::views::transform(&Taxon::name) | std::ranges::to<QStringList>();
}

Taxon cells::latinTaxon(const Record &record)
{
    const QList<Taxon> lineage = record.lineage();
    const auto latin = std::ranges::find_last_if_not(lineage, &QString::isEmpty, &Taxon::scientificName);
    return latin.empty() ? Taxon() : latin.front();
}

Table cells::tableOf(const QStringList &headings, const QList<QHash<QString, QString>> &rows)
{
    Table table{headings};
    for (const QHash<QString, QString> &row : rows)
        table.append(headings | std::views::transform([&](const QString &heading) { return row.value(heading); })
                     | std::ranges::to<QStringList>());
    return table;
}

Table cells::records(const Survey &survey)
{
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
                                 time(entry.captured),
                                 latitude(entry.place),
                                 longitude(entry.place),
                                 entry.eventId}
                     << box(entry) << (photo.encoded ? photo.encoded->warning : photo.failure) << survey.source.model
                     << survey.source.settings);
    }
    return table;
}

} // namespace taxoscope
