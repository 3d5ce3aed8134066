#include "engine/export/cells.h"

#include "engine/image/photoformat.h"

#include <ranges>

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
    return entry.decision || hasVideoExtension(photo.path) ? entry.cutout.box : photo.subjectBox();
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

} // namespace taxoscope
