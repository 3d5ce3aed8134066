#pragma once

#include "engine/base/result.h"

#include <QStringList>

#include <vector>

namespace taxoscope {

/// Headings, then rows.
using Table = QList<QStringList>;

struct CsvRow
{
    int line = 0;
    QStringList cells;
};

/// Splits RFC 4180 text into rows, dropping empty ones and the spaces around unquoted cells. With a null
/// `quote`, no cell is quoted.
[[nodiscard]] Result<std::vector<CsvRow>> parseCsv(QStringView text, QChar separator = u',', QChar quote = u'"');

/// The named columns of a table as spreadsheets save it: with commas, semicolons or tabs, and perhaps a title above the
/// headings. "a|b" takes the column a, or failing that b; "?a" may be missing.
[[nodiscard]] Result<std::vector<CsvRow>> parseTable(QStringView text, const QStringList &columns);

/// Without the apostrophe that `formatCsvRow` puts before a formula.
[[nodiscard]] QString unguarded(const QString &cell);

/// One line of CSV. A text that a spreadsheet would run as a formula gets an apostrophe in front.
[[nodiscard]] QString formatCsvRow(const QStringList &cells);
[[nodiscard]] QString formatCsv(const Table &table);
/// With the byte-order mark without which Excel misreads UTF-8.
[[nodiscard]] QByteArray spreadsheetCsv(const Table &table);

} // namespace taxoscope
