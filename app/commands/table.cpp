#include "app/commands/table.h"

#include "app/commands/console.h"
#include "engine/base/json.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

bool isText(const QVariant &cell)
{
    return cell.typeId() == QMetaType::QString;
}

QString textOf(const QVariant &cell)
{
    return isText(cell) ? cell.toString() : QString::number(cell.toDouble(), 'f', 4);
}

} // namespace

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

QStringList Rows::jsonObjects() const
{
    QStringList objects;
    for (const QVariantList &row : m_rows) {
        OrderedJson object;
        for (const auto &[heading, cell] : std::views::zip(m_headings, row))
            object[heading.toStdString()] =
                isText(cell) ? OrderedJson(textOf(cell)) : OrderedJson(textOf(cell).toDouble());
        objects.append(toText(object));
    }
    return objects;
}

QString Rows::text(Format format) const
{
    if (format == Format::Json)
        return jsonArray(jsonObjects()) + u'\n';
    static const QRegularExpression breaks(uR"([\t\r\n]+)"_s);
    Table table{m_headings};
    for (const QVariantList &row : m_rows) {
        table.emplaceBack();
        for (const QVariant &cell : row)
            table.last().append(format == Format::Csv ? textOf(cell) : textOf(cell).replace(breaks, u" "_s));
    }
    return formatTable(table, format);
}

} // namespace taxoscope
