#include "engine/hierarchy/formats/columns.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

using namespace Qt::StringLiterals;

/// The texts of an xlsx workbook's cells (ECMA-376, part 1, section 18.3).
namespace taxoscope {
namespace {

std::unexpected<QString> unreadable()
{
    return failure(Tr::tr("it cannot be read as a spreadsheet; save it again as xlsx, or as CSV"));
}

/// Of the element that has just begun: its value, or its runs of text, without formulas and phonetic guides.
QString textWithin(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            depth -= xml.isEndElement() ? 1 : 0;
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            ++depth;
    }
    return text.replace(u"_x000D_"_s, u" "_s).trimmed();
}

Result<QStringList> sharedTextsIn(const QString &part)
{
    QXmlStreamReader xml(part);
    QStringList texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"si")
            texts.append(textWithin(xml));
    }
    if (xml.hasError())
        return unreadable();
    return texts;
}

/// From one, for a reference such as "AB12"; zero without one.
qsizetype columnOf(QStringView reference)
{
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter >= u'A' && letter <= u'Z')
            column = (column * 26) + (letter.unicode() - u'A' + 1);
    }
    return column;
}

Result<std::vector<CsvRow>> rowsIn(const QString &part, const QStringList &sharedTexts)
{
    constexpr qsizetype mostColumns = 1000;
    QXmlStreamReader xml(part);
    std::vector<CsvRow> rows;
    int line = 0;
    qsizetype column = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"row") {
            line = std::max(line, std::min(attributes.value(u"r").toInt(), Hierarchy::mostNodes) - 1) + 1;
            column = 0;
        } else if (xml.name() == u"c") {
            column = std::max(column + 1, columnOf(attributes.value(u"r")));
            const QString value = textWithin(xml);
            if (value.isEmpty() || attributes.value(u"t") == u"e" || column > mostColumns)
                continue;
            if (rows.empty() || rows.back().line != line)
                rows.emplace_back(line);
            rows.back().cells.resize(column);
            rows.back().cells.last() = attributes.value(u"t") == u"s" ? sharedTexts.value(value.toInt()) : value;
        }
    }
    if (xml.hasError())
        return unreadable();
    return rows;
}

/// Of several sheets, the one with the most columns that are understood; notes often come first.
Result<Sheet> readBook(const Input &input)
{
    const QString sharedPart = u"xl/sharedStrings.xml"_s;
    const QStringList sheets = input.members.filter(QRegularExpression(uR"(\Axl/worksheets/[^/]+\.xml\z)"_s));
    const Result<QStringList> sharedTexts =
        input.members.contains(sharedPart) ? input.readMember(sharedPart).and_then(sharedTextsIn) : QStringList();
    if (sheets.isEmpty() || !sharedTexts)
        return unreadable();
    const auto merit = [](const Sheet &sheet) {
        return std::pair(sheet.roles.size() - sheet.roles.count(QString()), sheet.rows.size());
    };
    Sheet best;
    for (const QString &member : sheets) {
        const Result<Sheet> sheet = input.readMember(member)
                                        .and_then([&](const QString &part) { return rowsIn(part, *sharedTexts); })
                                        .transform(sheetFromRows);
        if (!sheet)
            return sheet;
        if (merit(*sheet) > merit(best))
            best = *sheet;
    }
    return best;
}

} // namespace

HierarchyFormat spreadsheetFormat()
{
    return {u"spreadsheet"_s,
            [](const Input &input) { return QStringList{u"xlsx"_s, u"xls"_s, u"ods"_s}.contains(input.suffix()); },
            nullptr, readBook};
}

} // namespace taxoscope
