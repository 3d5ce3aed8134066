#include "engine/base/json.h"
#include "engine/hierarchy/formats/columns.h"
#include "engine/hierarchy/latin.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QLatin1StringView packageFile("datapackage.json");

/// A tree has "children", or begins with its name; any other JSON is a list of records.
bool isRecords(const Input &input)
{
    static const QRegularExpression records(uR"(\A\s*(\[\s*[{"]|\{\s*"(?!name")))"_s);
    if (input.isFolder)
        return input.members.contains(packageFile);
    const bool isPackage = input.firstLine().startsWith(u'{') && input.text.contains(u"\"taxonomic\"");
    return (isPackage || input.text.contains(records)) && !input.text.contains(u"\"children\"");
}

/// The labels that SpeciesNet's predictions mention, one to a line.
QString labelsIn(const Json &predictions)
{
    QStringList labels;
    for (const Json &photo : predictions) {
        for (const Json &label : photo.value("/classifications/classes"_json_pointer, Json::array()))
            labels.append(label.get<QString>());
        labels.append(photo.value("prediction", QString()));
    }
    return labels.join(u'\n');
}

/// Keys that are numbers go in their order, not in that of their digits.
QList<const Json *> recordsIn(const Json &json)
{
    QList<std::pair<qlonglong, const Json *>> numbered;
    for (const auto &[key, value] : json.items())
        numbered.append({QString::fromStdString(key).toLongLong(), &value});
    std::ranges::stable_sort(numbered, {}, [](const auto &entry) { return entry.first; });
    QList<const Json *> records;
    for (const auto &[number, record] : numbered)
        records.append(record);
    return records;
}

/// Each key whose values are texts becomes a column.
Sheet sheetOfRecords(const Json &json)
{
    constexpr qsizetype mostColumns = 100;
    QStringList headings;
    std::vector<CsvRow> rows;
    for (const Json *record : recordsIn(json)) {
        QStringList &cells = rows.emplace_back(static_cast<int>(rows.size()) + 1).cells;
        const auto put = [&](const QString &heading, const Json &value) {
            if (value.is_string() && !headings.contains(heading) && headings.size() < mostColumns)
                headings.append(heading);
            cells.resize(headings.size());
            if (value.is_string() && headings.contains(heading))
                cells[headings.indexOf(heading)] = value.get<QString>();
        };
        if (!record->is_object()) {
            put(u"name"_s, *record);
            continue;
        }
        for (const auto &[key, value] : record->items()) {
            if (key != "most_common_name") // of a count of captions, and no common name
                put(QString::fromStdString(key), value);
        }
        for (const Json names = record->value("vernacularNames", Json::object());
             const auto &[language, name] : names.items())
            put(u"common name "_s + languageCode(QString::fromStdString(language)), name);
    }
    return sheetOf(headings, std::move(rows));
}

Result<Sheet> readRecords(const Input &input)
{
    return (input.isFolder ? input.readMember(packageFile) : input.text)
        .and_then(std::bind_back(parseJson, input.path))
        .and_then([&](const Json &json) -> Result<Sheet> {
            try {
                if (json.contains("predictions"))
                    return speciesNetFormat().readSheet({input.path, labelsIn(json.at("predictions"))});
                for (const char *key :
                     {"categories", "taxonomic", "classification_categories", "detection_categories", "id2label"}) {
                    if (json.contains(key))
                        return sheetOfRecords(json.at(key));
                }
                if (json.is_object() && !json.empty() && !json.front().is_object()
                    && json.begin().key().find_first_of("0123456789") == std::string::npos)
                    return failure(Tr::tr(
                        R"(it is neither a tree nor a list; write each node as {"name": "…", "children": […]})"));
                return sheetOfRecords(json);
            } catch (const Json::exception &error) {
                return failure(describe(error));
            }
        });
}

} // namespace

HierarchyFormat jsonRecordsFormat()
{
    return {u"json-records"_s, isRecords, nullptr, readRecords};
}

} // namespace taxoscope
