#include "engine/base/files.h"
#include "engine/export/cells.h"
#include "engine/export/exportformat.h"
#include "engine/store/hash.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QLatin1StringView manifest("taxoscope.csv");

/// One name that any file system takes, and that leads nowhere else.
QString folderName(QString name)
{
    constexpr qsizetype longest = 60;
    static const QRegularExpression unsafe(
        uR"([<>:"/\\|?*\x00-\x1f]|\A\.|[. ]\z|\A(?i:(?=(con|prn|aux|nul|com\d|lpt\d)\z)))"_s);
    return name.simplified().left(longest).replace(unsafe, u"_"_s);
}

/// Gives the copy's path. One that is there already is left alone, and another file of that name gets a number.
Result<QString> copyInto(const QString &file, const QDir &folder)
{
    const QFileInfo original(file);
    QString path = folder.filePath(original.fileName());
    for (int number = 2; QFileInfo::exists(path); ++number) {
        if (QFileInfo(path).size() == original.size() && fileHash(path) == fileHash(file))
            return path;
        path = folder.filePath(
            u"%1 (%2).%3"_s.arg(original.completeBaseName(), QString::number(number), original.suffix()));
    }
    QFile source(file);
    if (!folder.mkpath(u"."_s) || !source.copy(path))
        return cannotWrite(path, source.errorString());
    if (QFile copy(path); copy.setPermissions(copy.permissions() | QFile::WriteOwner) && copy.open(QIODevice::Append))
        copy.setFileTime(original.lastModified(), QFile::FileModificationTime);
    return path;
}

Result<Notes> writeCopies(const Survey &survey, const Destination &destination)
{
    const auto hasGps = [](const Survey::Entry &entry) {
        return entry.photo->encoded
            && (entry.photo->encoded->metadata.place || !entry.photo->encoded->metadata.frames.isEmpty());
    };
    if (survey.options.places != SurveyOptions::Places::Exact && std::ranges::any_of(survey.entries, hasGps))
        return failure(
            Tr::tr("Copies keep the coordinates that photos and videos hold, so they cannot be blurred or left out."));
    const QDir top(destination.path);
    Table table = cells::records(survey);
    table.first().prepend(u"copy"_s);
    for (const auto &[index, entry] : std::views::enumerate(survey.entries)) {
        if (destination.stop.stop_requested())
            return stopped();
        const QString name = entry.finding == Finding::Named ? entry.taxon().displayName() : keyOf(entry.finding);
        const Result<QString> copy =
            entry.photo->encoded ? copyInto(entry.cutout.file, top.filePath(folderName(name))) : QString();
        if (!copy)
            return failure(copy.error());
        table[index + 1].prepend(copy->isEmpty() ? QString()
                                                 : top.relativeFilePath(QFileInfo(*copy).absoluteFilePath()));
    }
    return destination.write(top.filePath(manifest), spreadsheetCsv(table)).transform([] { return Notes(); });
}

} // namespace

ExportFormat sortedCopiesFormat()
{
    return {u"folders"_s,
            Tr::tr("Copies sorted into folders"),
            Tr::tr("A folder for each taxon with copies of its photos, and a table of them all."),
            ExportFormat::Target::Folder,
            {manifest},
            writeCopies};
}

} // namespace taxoscope
