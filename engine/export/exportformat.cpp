#include "engine/export/exportformat.h"

#include "engine/base/files.h"
#include "engine/image/photoformat.h"
#include "engine/project/file/projectfile.h"

#include <QDir>

namespace taxoscope {

Result<> checkExpendable(const QString &file)
{
    if (QFileInfo(file).isFile() && (photoFormatOf(file) != PhotoFormat::Unknown || ProjectFile::isProject(file)))
        return failure(Tr::tr("%1 is a photo or a project, which this would replace; give another file.").arg(file));
    return {};
}

Result<> Destination::check(const QString &file) const
{
    if (const Result<> spared = checkExpendable(file); !spared)
        return spared;
    if (QFileInfo::exists(file) && !overwrites)
        return failure(Tr::tr("%1 exists; give another name, or replace it with --overwrite.").arg(file));
    return {};
}

Result<> Destination::write(const QString &file, QByteArrayView content) const
{
    return check(file).and_then([&] { return writeFile(file, content); });
}

Result<> ExportFormat::check(const Destination &destination) const
{
    if (target == Target::File)
        return destination.check(destination.path).and_then([&] { return checkWritable(destination.path); });
    if (target == Target::Folder && !QDir().mkpath(destination.path))
        return cannotWrite(destination.path, Tr::tr("it cannot be made a folder"));
    Result<> outcome;
    for (const QString &file : files)
        outcome = outcome.and_then([&] { return destination.check(QDir(destination.path).filePath(file)); });
    return outcome;
}

Result<Notes> ExportFormat::run(const Survey &survey, const Destination &destination) const
{
    return write(survey, destination).transform([&](Notes notes) {
        notes += survey.doubts();
        if (survey.options.places != SurveyOptions::Places::Exact)
            notes.append(
                Tr::tr("Names of sites, folders and files are as you gave them; check that they give no place away."));
        return notes;
    });
}

const std::vector<ExportFormat> &exportFormats()
{
    static const std::vector<ExportFormat> all{recordsFormat(),     summaryFormat(),     activityFormat(),
                                               occurrencesFormat(), camtrapFormat(),     megaDetectorFormat(),
                                               sidecarFormat(),     sortedCopiesFormat()};
    return all;
}

const ExportFormat &exportFormatNamed(const QString &name)
{
    return *std::ranges::find(exportFormats(), name, &ExportFormat::name);
}

} // namespace taxoscope
