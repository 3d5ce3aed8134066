#pragma once

#include "app/options.h"
#include "engine/base/json.h"
#include "engine/session/photo.h"

#include "engine/image/photofinder.h"

namespace taxoscope {

/// A session run to its end, as the subcommands need it.
struct BatchRun
{
    /// Reports progress, warnings and skipped files on the way. `skipped` are those known beforehand. Without a
    /// hierarchy, photos are only encoded.
    [[nodiscard]] static Result<BatchRun> run(const Options &options, const HierarchyPtr &hierarchy,
                                              const QStringList &paths, std::vector<SkippedFile> skipped);

    /// Writes the text, or for JSON the array `key` with the skipped files and the settings beside it. Fails if no
    /// photo was read.
    [[nodiscard]] Result<> write(const Options &options, const std::function<QString()> &text, const char *key,
                                 const std::function<QStringList()> &json) const;

    struct Identified
    {
        QString path;
        std::shared_ptr<const EncodedPhoto> encoded;
        Prediction prediction;
    };

    std::vector<Identified> photos;
    std::vector<SkippedFile> skipped;
    Runtime runtime;
};

[[nodiscard]] std::unexpected<QString> noPhotoRead(bool someSkipped);

} // namespace taxoscope
