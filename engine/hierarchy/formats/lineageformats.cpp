#include "engine/hierarchy/formats/columns.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

/// Lists with a whole lineage on each line.
namespace taxoscope {
namespace {

/// `pattern` captures a cell for each role.
Result<Sheet> readLines(const Input &input, const QRegularExpression &pattern, const QStringList &roles)
{
    Sheet sheet{roles, roles, {}, true};
    for (int number = 0; const QString &line : linesOf(input.text)) {
        const QRegularExpressionMatch match = pattern.match(line.trimmed());
        ++number;
        if (match.hasMatch())
            sheet.rows.push_back({number, match.capturedTexts().sliced(1)});
        else if (!line.trimmed().isEmpty())
            return failure(Tr::tr("line %1 has another form than the first").arg(number));
    }
    return sheet;
}

} // namespace

HierarchyFormat speciesNetFormat()
{
    static const QRegularExpression label(
        uR"(\A([0-9a-fA-F-]{36});([^;]*);([^;]*);([^;]*);([^;]*);([^;]*);([^;]*)\z)"_s);
    const auto read = [](const Input &input) {
        return readLines(input, label,
                         {role::aliases, u"class"_s, u"order"_s, u"family"_s, u"genus"_s, role::epithet, role::common})
            .transform([](Sheet sheet) {
                std::erase_if(sheet.rows, [](const CsvRow &row) { return row.cells.value(1) == u"no cv result"; });
                return sheet;
            });
    };
    return {u"speciesnet"_s, [](const Input &input) { return input.firstLine().contains(label); }, nullptr, read};
}

HierarchyFormat iNatFoldersFormat()
{
    static const QRegularExpression folder(
        uR"(\A(\d{5}_([A-Z][a-z]+)_([^_]*)_([^_]*)_([^_]*)_([^_]*)_([^_]+)_([^_]+))\z)"_s);
    const QStringList roles{role::aliases, u"kingdom"_s, u"phylum"_s, u"class"_s,
                            u"order"_s,    u"family"_s,  u"genus"_s,  role::epithet};
    return {u"inat-folders"_s, [](const Input &input) { return input.firstLine().contains(folder); }, nullptr,
            std::bind_back(readLines, std::cref(folder), roles)};
}

} // namespace taxoscope
