#include "engine/hierarchy/formats/columns.h"
#include "engine/hierarchy/latin.h"

#include <QXmlStreamReader>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// What meta.xml says of one table. Without it, the table's own headings count.
struct Layout
{
    QString file;
    bool isCore = true;
    QChar separator = u',';
    QChar quote = u'"';
    int headerLines = 0;
    QMap<int, QString> terms = {};
    QMap<QString, QString> defaults = {};
};

struct Records
{
    QStringList headings;
    std::vector<CsvRow> rows;
};

QString memberNamed(const Input &input, const QString &name)
{
    for (const QString &member : input.members) {
        if (member.section(u'/', -1).compare(name, Qt::CaseInsensitive) == 0)
            return member;
    }
    return {};
}

QString coreWithoutMeta(const Input &input)
{
    for (const QString &name : {u"taxa.csv"_s, u"taxon.txt"_s, u"taxa.txt"_s, u"taxon.tsv"_s}) {
        if (const QString member = memberNamed(input, name); !member.isEmpty())
            return member;
    }
    return {};
}

Layout startLayout(const QXmlStreamAttributes &attributes, bool isCore)
{
    const auto character = [&](QLatin1StringView name, QChar usual) {
        const QString text = attributes.value(name).toString().replace(u"\\t"_s, u"\t"_s);
        if (!attributes.hasAttribute(name))
            return usual;
        return text.isEmpty() ? QChar() : text[0];
    };
    return {{},
            isCore,
            character("fieldsTerminatedBy"_L1, u','),
            character("fieldsEnclosedBy"_L1, u'"'),
            attributes.value(u"ignoreHeaderLines").toInt()};
}

void addField(Layout &layout, const QXmlStreamAttributes &attributes, bool isId)
{
    constexpr int mostColumns = 1000;
    const QString term = isId ? u"id"_s : attributes.value(u"term").toString().section(u'/', -1);
    const int index = attributes.value(u"index").toInt();
    if (!attributes.hasAttribute(u"index"))
        layout.defaults.insert(term, attributes.value(u"default").toString());
    else if (index >= 0 && index < mostColumns && layout.terms.value(index) != u"id")
        layout.terms.insert(index, term);
}

/// The core, and the tables of common names.
Result<QList<Layout>> readMeta(const QString &text)
{
    QList<Layout> layouts;
    bool isWanted = false;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString tag = xml.name().toString();
        if (tag == u"core" || tag == u"extension") {
            isWanted = tag == u"core" || xml.attributes().value(u"rowType").endsWith(u"VernacularName");
            if (isWanted)
                layouts.append(startLayout(xml.attributes(), tag == u"core"));
        } else if (isWanted && tag == u"location") {
            layouts.last().file = xml.readElementText().trimmed();
        } else if (isWanted && (tag == u"field" || tag == u"id" || tag == u"coreid")) {
            addField(layouts.last(), xml.attributes(), tag != u"field");
        }
    }
    if (xml.hasError())
        return failure(Tr::tr("line %1 of meta.xml is not valid XML").arg(xml.lineNumber()));
    return layouts;
}

QList<Layout> guessLayouts(const Input &input)
{
    QList<Layout> layouts{{coreWithoutMeta(input)}};
    for (const QString &member : input.members) {
        if (member.section(u'/', -1).startsWith(u"vernacular", Qt::CaseInsensitive))
            layouts.append({member, false});
    }
    return layouts;
}

Result<Records> readRecords(const Input &input, const Layout &layout)
{
    const QString member = memberNamed(input, layout.file.section(u'/', -1));
    if (member.isEmpty())
        return failure(layout.file.isEmpty() ? Tr::tr("it has no meta.xml and no table of taxa")
                                             : Tr::tr("it lacks the file %1").arg(layout.file));
    return input.readMember(member)
        .and_then([&](const QString &text) {
            return layout.terms.isEmpty() ? splitTable(text) : parseCsv(text, layout.separator, layout.quote);
        })
        .transform([&](std::vector<CsvRow> rows) {
            if (layout.terms.isEmpty())
                return rows.empty() ? Records() : Records{rows.front().cells, {rows.begin() + 1, rows.end()}};
            std::erase_if(rows, [&](const CsvRow &row) { return row.line <= layout.headerLines; });
            QStringList headings;
            for (int column = 0; column <= layout.terms.lastKey(); ++column)
                headings.append(layout.terms.value(column));
            for (CsvRow &row : rows) {
                row.cells.resize(headings.size());
                row.cells += layout.defaults.values();
            }
            return Records{headings + layout.defaults.keys(), std::move(rows)};
        });
}

/// The first in each language, unless a later one is preferred.
void addCommonNames(QHash<QString, QMap<QString, QString>> &names, const Records &table)
{
    const auto column = [&](QStringView term) { return table.headings.indexOf(term, 0, Qt::CaseInsensitive); };
    const std::array columns{std::max<qsizetype>(column(u"id"), 0), column(u"vernacularName"), column(u"language"),
                             column(u"isPreferredName")};
    for (const auto &[line, cells] : table.rows) {
        const QString name = cells.value(columns[1]);
        const QString language = columns[2] < 0 ? u"en"_s : languageCode(cells.value(columns[2]));
        QMap<QString, QString> &known = names[cells.value(columns[0])];
        if (!name.isEmpty() && !language.isEmpty()
            && (!known.contains(language) || cells.value(columns[3]).toLower() == u"true"))
            known.insert(language, name);
    }
}

Result<Sheet> readArchive(const Input &input)
{
    const QString meta = memberNamed(input, u"meta.xml"_s);
    const Result<QList<Layout>> layouts =
        meta.isEmpty() ? guessLayouts(input) : input.readMember(meta).and_then(readMeta);
    if (!layouts)
        return failure(layouts.error());
    Sheet sheet;
    QHash<QString, QMap<QString, QString>> names; // by the core's own id
    for (const Layout &layout : *layouts) {
        Result<Records> table = readRecords(input, layout);
        if (!table)
            return failure(table.error());
        if (layout.isCore)
            sheet = sheetOf(table->headings, std::move(table->rows));
        else
            addCommonNames(names, *table);
    }
    const qsizetype ownId = sheet.headings.indexOf(u"id");
    const qsizetype usedId = sheet.roles.indexOf(role::id);
    for (const CsvRow &row : sheet.rows) {
        if (const auto found = names.constFind(row.cells.value(ownId < 0 ? usedId : ownId));
            found != names.constEnd() && usedId >= 0)
            sheet.commonNames.insert(row.cells.value(usedId), *found);
    }
    sheet.isChecklist = true;
    return sheet;
}

bool isArchive(const Input &input)
{
    return input.readMember
        && (!input.isFolder || !memberNamed(input, u"meta.xml"_s).isEmpty() || !coreWithoutMeta(input).isEmpty());
}

} // namespace

HierarchyFormat darwinCoreFormat()
{
    return {u"darwin-core"_s, isArchive, nullptr, readArchive};
}

} // namespace taxoscope
