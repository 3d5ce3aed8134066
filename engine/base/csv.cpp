#include "engine/base/csv.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

class CsvReader
{
public:
    CsvReader(QStringView text, QChar separator, QChar quote = u'"')
        : m_rest(text)
        , m_separator(separator)
        , m_quote(quote)
    {
    }

    [[nodiscard]] bool atEnd() const { return m_rest.isEmpty(); }

    Result<CsvRow> readRow()
    {
        CsvRow row{m_line, {}};
        do {
            while (skip(u' ')) {}
            const Result<QString> cell = !m_quote.isNull() && skip(m_quote) ? readQuoted() : readPlain();
            if (!cell)
                return failure(cell.error());
            row.cells.append(*cell);
        } while (skip(m_separator));
        skip(u'\r');
        skip(u'\n');
        ++m_line;
        return row;
    }

    Result<std::vector<CsvRow>> readRows()
    {
        std::vector<CsvRow> rows;
        while (!atEnd()) {
            Result<CsvRow> row = readRow();
            if (!row)
                return failure(row.error());
            if (!std::ranges::all_of(row->cells, &QString::isEmpty))
                rows.push_back(*std::move(row));
        }
        return rows;
    }

private:
    bool skip(QChar character)
    {
        const bool found = m_rest.startsWith(character);
        if (found)
            m_rest.slice(1);
        return found;
    }

    QStringView take(qsizetype length)
    {
        const QStringView taken = m_rest.first(length);
        m_rest.slice(length);
        return taken;
    }

    QString readPlain()
    {
        const auto *end =
            std::ranges::find_if(m_rest, [&](QChar c) { return c == m_separator || c == u'\r' || c == u'\n'; });
        return take(end - m_rest.begin()).trimmed().toString();
    }

    Result<QString> readQuoted()
    {
        QString cell;
        while (true) {
            const qsizetype quote = m_rest.indexOf(m_quote);
            if (quote < 0)
                return failure(Tr::tr("a quotation mark on line %1 is never closed").arg(m_line));
            cell += take(quote);
            skip(m_quote);
            if (!skip(m_quote))
                break;
            cell += m_quote;
        }
        m_line += static_cast<int>(cell.count(u'\n'));
        if (!readPlain().isEmpty())
            return failure(Tr::tr("text follows a closing quotation mark on line %1").arg(m_line));
        return cell;
    }

    QStringView m_rest;
    QChar m_separator;
    QChar m_quote;
    int m_line = 1;
};

/// Where in `row` each of `columns` stands; empty unless all do. "Clock Offset" is clock_offset too.
QList<qsizetype> findHeadings(const CsvRow &row, const QStringList &columns)
{
    static const QRegularExpression joints(uR"([\s_.-])"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QStringList headings = QStringList(row.cells).replaceInStrings(joints, QString());
    QList<qsizetype> places;
    for (const QString &column : columns) {
        qsizetype &place = places.emplaceBack(-1);
        const bool isOptional = column.startsWith(u'?');
        for (const QString &heading : column.sliced(isOptional ? 1 : 0).remove(joints).split(u'|'))
            place = place >= 0 ? place : headings.indexOf(heading, 0, Qt::CaseInsensitive);
        if (place < 0 && !isOptional)
            return {};
    }
    return places;
}

Result<std::vector<CsvRow>> pickColumns(std::vector<CsvRow> rows, qsizetype width, const QList<qsizetype> &places)
{
    for (CsvRow &row : rows) {
        if (!std::ranges::all_of(row.cells.mid(width), &QString::isEmpty))
            return failure(Tr::tr("line %1 has more cells than there are headings").arg(row.line));
        QStringList picked;
        for (const qsizetype place : places)
            picked.append(unguarded(row.cells.value(place)));
        row.cells = picked;
    }
    return rows;
}

QString formatCell(QString cell)
{
    static const QRegularExpression formula(uR"(\A(?!-\d+(\.\d+)?\z)(\s*[=+\-@]|[\t\r]))"_s);
    static const QRegularExpression needsQuotes(uR"([",;\t\r\n]|\A\s|\s\z)"_s);
    if (cell.contains(formula))
        cell.prepend(u'\'');
    if (cell.contains(needsQuotes))
        return u'"' + cell.replace(u'"', uR"("")"_s) + u'"';
    return cell;
}

} // namespace

Result<std::vector<CsvRow>> parseCsv(QStringView text, QChar separator, QChar quote)
{
    return CsvReader(text, separator, quote).readRows();
}

Result<std::vector<CsvRow>> parseTable(QStringView text, const QStringList &columns)
{
    for (const QChar separator : {u',', u';', u'\t'}) {
        for (CsvReader reader(text, separator); !reader.atEnd();) {
            const CsvRow row = reader.readRow().value_or(CsvRow());
            if (const QList<qsizetype> places = findHeadings(row, columns); !places.isEmpty())
                return reader.readRows().and_then(std::bind_back(pickColumns, row.cells.size(), places));
        }
    }
    return failure(
        Tr::tr("no line has the headings “%1”").arg(columns.join(u',').remove(QRegularExpression(uR"(\?|\|[^,]*)"_s))));
}

QString unguarded(const QString &cell)
{
    return cell.size() > 1 && cell[0] == u'\'' && QStringView(u"=+-@").contains(cell[1]) ? cell.sliced(1) : cell;
}

QString formatCsvRow(const QStringList &cells)
{
    QStringList formatted;
    for (const QString &cell : cells)
        formatted.append(formatCell(cell));
    return formatted.join(u',') + u'\n';
}

QString formatCsv(const Table &table)
{
    QString text;
    for (const QStringList &row : table)
        text += formatCsvRow(row);
    return text;
}

QByteArray spreadsheetCsv(const Table &table)
{
    return formatCsv(table).prepend(QChar::ByteOrderMark).toUtf8();
}

} // namespace taxoscope
