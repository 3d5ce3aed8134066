#include "engine/base/files.h"
#include "engine/base/hash.h"
#include "engine/export/exportformat.h"

#include "engine/base/numbering.h"

#include <QDir>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QLatin1StringView manifest("taxoscope.csv");

/// Gives the copy's path. One that is there already is left alone, and another file of that name gets a number.
Result<QString> copyInto(const QString &file, const QDir &folder)
{
    const QFileInfo original(file);
    const auto pathOf = [&](const QString &name) {
        return folder.filePath(name + original.fileName().sliced(original.completeBaseName().size()));
    };
    const QString path = pathOf(firstFree(original.completeBaseName(), [&](const QString &name) {
        const QFileInfo other(pathOf(name));
        return other.exists() && (other.size() != original.size() || fileHash(other.filePath()) != fileHash(file));
    }));
    if (QFileInfo::exists(path))
        return path;
    QFile source(file);
    if (!folder.mkpath(u"."_s) || !source.copy(path))
        return cannotWrite(path, source.errorString());
    if (QFile copy(path); copy.setPermissions(copy.permissions() | QFile::WriteOwner) && copy.open(QIODevice::Append))
        copy.setFileTime(original.lastModified(), QFile::FileModificationTime);
    return path;
}

/// Those of the earlier export whose photo now has an equal copy under another name. `table` starts with copy and file.
void removeStaleCopies(const QDir &top, const Table &table)
{
    QSet<QString> current;
    QHash<QString, QString> copyByFile;
    for (const QStringList &row : table)
        current.insert(*copyByFile.insert(row[1], row[0]));
    const auto earlier = readTextFile(top.filePath(manifest)).and_then([](const QString &text) {
        return parseTable(text, {u"copy"_s, u"file"_s});
    });
    for (const auto &[line, cells] : earlier.value_or(std::vector<CsvRow>())) {
        const QString stale = top.filePath(cells[0]);
        const bool isOurs = cells[0].count(u'/') == 1 && !cells[0].startsWith(u'.') && QDir::isRelativePath(cells[0]);
        if (isOurs && !current.contains(cells[0]) && !copyByFile.value(cells[1]).isEmpty()
            && fileHash(stale) == fileHash(top.filePath(copyByFile[cells[1]]))) {
            QFile::remove(stale);
            top.rmdir(cells[0].section(u'/', 0, 0));
        }
    }
}

Result<Notes> writeCopies(const Survey &survey, const Destination &destination)
{
    if (survey.options.places != SurveyOptions::Places::Exact)
        return failure(
            Tr::tr("Copies keep whatever coordinates their files hold, so those cannot be blurred or left out."));
    const QDir top(destination.path);
    Table table = recordsTable(survey);
    table.first().prepend(u"copy"_s);
    for (const auto &[index, entry] : std::views::enumerate(survey.entries)) {
        if (destination.stop.stop_requested())
            return stopped();
        const QString name = entry.finding == Finding::Named ? entry.taxon().displayName() : keyOf(entry.finding);
        const Result<QString> copy =
            entry.photo->encoded ? copyInto(entry.cutout.file, top.filePath(safeFileName(name))) : QString();
        if (!copy)
            return failure(copy.error());
        table[index + 1].prepend(copy->isEmpty() ? QString()
                                                 : top.relativeFilePath(QFileInfo(*copy).absoluteFilePath()));
    }
    removeStaleCopies(top, table);
    return destination.write(top.filePath(manifest), spreadsheetCsv(table)).transform([] { return Notes(); });
}

} // namespace

ExportFormat sortedCopiesFormat()
{
    return {u"folders"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Copies sorted into folders")},
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                     "A folder for each taxon with copies of its photos, and a table of them all.")},
            ExportFormat::Target::Folder,
            {manifest},
            writeCopies};
}

} // namespace taxoscope
