#pragma once

#include "engine/base/language.h"
#include "engine/survey/survey.h"

#include <stop_token>

namespace taxoscope {

/// Fails for a photo or a project, which no output may replace.
[[nodiscard]] Result<> checkExpendable(const QString &file);

struct Destination
{
    /// Fails where that would replace a file unasked, and always where that is a photo.
    [[nodiscard]] Result<> write(const QString &file, QByteArrayView content) const;
    [[nodiscard]] Result<> check(const QString &file) const;

    QString path;
    bool overwrites = false;
    std::stop_token stop = {};
};

/// What the user should know of an export.
using Notes = QStringList;

/// A way to hand a survey to the next tool. Each is defined in a file of this folder, and listed in `exportFormats()`.
struct ExportFormat
{
    enum class Target : std::uint8_t { File, Folder, BesidePhotos };

    /// Tells, before long work, whether writing is bound to fail.
    [[nodiscard]] Result<> check(const Destination &destination) const;
    /// Writes, and adds the notes that hold for any format.
    [[nodiscard]] Result<Notes> run(const Survey &survey, const Destination &destination) const;

    QString name;
    Phrase title;
    /// One sentence for the user.
    Phrase summary;
    Target target = Target::File;
    /// The usual name of its file in each of its forms, or those of the files in its folder.
    QStringList files;
    std::function<Result<Notes>(const Survey &, const Destination &)> write;
};

[[nodiscard]] const std::vector<ExportFormat> &exportFormats();
/// `name` must be one of theirs.
[[nodiscard]] const ExportFormat &exportFormatNamed(const QString &name);

/// A row for each entry.
[[nodiscard]] Table recordsTable(const Survey &survey);

[[nodiscard]] ExportFormat recordsFormat();
[[nodiscard]] ExportFormat summaryFormat();
[[nodiscard]] ExportFormat activityFormat();
[[nodiscard]] ExportFormat occurrencesFormat();
[[nodiscard]] ExportFormat camtrapFormat();
[[nodiscard]] ExportFormat megaDetectorFormat();
[[nodiscard]] ExportFormat sidecarFormat();
[[nodiscard]] ExportFormat sortedCopiesFormat();

} // namespace taxoscope
