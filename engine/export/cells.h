#pragma once

#include "engine/survey/survey.h"

/// How exports write values: the same in any locale, and empty where unknown.
namespace taxoscope::cells {

[[nodiscard]] QString number(std::optional<double> value, int decimals = 4);
[[nodiscard]] QString latitude(const std::optional<Coordinates> &place);
[[nodiscard]] QString longitude(const std::optional<Coordinates> &place);
/// ISO 8601, with the zone if there is one.
[[nodiscard]] QString time(const QDateTime &local, std::optional<int> utcOffset = std::nullopt);
[[nodiscard]] QString decidedAt(const Record &record);
/// X, y, width and height: those of a box, or of where a search found the subject.
[[nodiscard]] QStringList box(const Survey::Entry &entry);
[[nodiscard]] QRectF boxOf(const Survey::Entry &entry);
[[nodiscard]] QStringList names(const QList<Taxon> &lineage);
/// The nearest in its lineage that has a scientific name; empty if none has.
[[nodiscard]] Taxon latinTaxon(const Record &record);

/// Rows that name their cells, in the order of the `headings`.
[[nodiscard]] Table tableOf(const QStringList &headings, const QList<QHash<QString, QString>> &rows);

} // namespace taxoscope::cells
