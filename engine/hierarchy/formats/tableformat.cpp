#include "engine/hierarchy/formats/columns.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Text without a table's extension is one only if it has headings, or the same columns on every line.
bool isTable(const Input &input)
{
    constexpr qsizetype headSize = 20'000;
    if (input.suffix() == u"csv" || input.suffix() == u"tsv")
        return true;
    QStringList lines = linesOf(input.text.left(headSize));
    if (input.text.size() > headSize)
        lines.removeLast();
    const Sheet sheet = sheetFromRows(splitTable(lines.join(u'\n')).value_or(std::vector<CsvRow>()));
    const bool isIndented = std::ranges::any_of(
        lines, [](const QString &line) { return line.startsWith(u'\t') || line.startsWith(u"  "); });
    const auto known = sheet.roles.size() - sheet.roles.count(QString());
    const bool hasHeadings = !sheet.headings.join(QString()).isEmpty();
    return hasHeadings ? known > 1 || !isIndented : known > 1 && !isIndented;
}

QString rowPerNode(const Hierarchy &hierarchy)
{
    Table table{u"id parent_id name scientific_name common_name rank height synonyms aliases"_s.split(u' ')};
    for (NodeId id = rootNode; id < hierarchy.size(); ++id) {
        const Node &node = hierarchy.node(id);
        table.append({QString::number(id), id == rootNode ? QString() : QString::number(node.parent), node.name,
                      node.scientificName, node.commonNames.value(u"en"_s), node.rank, QString::number(node.height),
                      node.synonyms.join(u'|'), node.aliases.join(u'|')});
    }
    return formatCsv(table);
}

Result<Sheet> readTable(const Input &input)
{
    if (std::max(input.text.count(u'\n'), input.text.count(u'\r')) > Hierarchy::mostNodes)
        return pastTheLimits();
    return splitTable(input.text).transform(sheetFromRows);
}

} // namespace

HierarchyFormat tableFormat()
{
    return {u"table"_s, isTable, nullptr, readTable, {u"csv"_s}, rowPerNode};
}

} // namespace taxoscope
