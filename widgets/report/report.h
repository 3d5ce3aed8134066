#pragma once

#include "engine/base/result.h"
#include "engine/evaluation/run.h"
#include "engine/image/photofinder.h"

namespace taxoscope {

/// Runs on one labelled set as a document: tables, charts, the worst mistakes and the settings. Needs a
/// QGuiApplication, but no display.
struct Report
{
    [[nodiscard]] static bool canWrite(const QString &path);

    /// As PDF or as one HTML file, by the path's extension.
    [[nodiscard]] Result<> write(const QString &path) const;

    /// The first is the one whose mistakes are shown in detail.
    QList<RunPtr> runs;
    QString hierarchyTitle;
    std::vector<SkippedFile> skipped = {};
    /// Further rows for the table of settings.
    QList<QStringList> settings = {};
};

} // namespace taxoscope
