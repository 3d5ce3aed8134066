#pragma once

#include "engine/base/result.h"

#include <QHash>
#include <QStringList>

namespace taxoscope {

/// What MegaDetector or SpeciesNet has found in some photos.
struct Detections
{
    /// MegaDetector's own advice for its version 5.
    static constexpr double leastConfidence = 0.2;

    /// Gives each entry to the one of `paths` that it means: it may give the whole path, its end, a path from the
    /// file's folder, or one from another machine that ends alike.
    [[nodiscard]] static Result<Detections> read(const QString &file, const QStringList &paths);

    /// By path, those of the `Cutout`s, the most confident first. Empty for a photo in which it found nothing.
    QHash<QString, QStringList> boxes;
    QStringList warnings;
};

} // namespace taxoscope
