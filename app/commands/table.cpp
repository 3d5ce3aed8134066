#include "app/commands/table.h"

#include "app/commands/console.h"

#include <ranges>

namespace taxoscope {

QString formatTable(const Table &table, Format format)
{
    if (format == Format::Csv)
        return formatCsv(table);
    QString text;
    QList<qsizetype> widths(table.first().size());
    for (const QStringList &row : table) {
        for (auto &&[width, cell] : std::views::zip(widths, row))
            width = std::max(width, cell.size());
    }
    for (const QStringList &row : table) {
        for (const auto &[width, cell] : std::views::zip(widths, row))
            text += console::printable(cell).leftJustified(width + 2);
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

} // namespace taxoscope
