#pragma once

#include "engine/base/result.h"
#include "engine/image/metadata.h"

#include <QImage>

namespace taxoscope {

constexpr qint64 mostMegapixels = 500;
constexpr qint64 mostPhotoBytes = 2'000'000'000;

struct DecodedPhoto
{
    QImage picture; // RGB and upright, with white behind any transparency
    PhotoMetadata metadata;
    QString warning;
};

/// Reads a photo of any supported format, a `Cutout` of one, or the middle frame of a video. A large one comes back
/// reduced, but never to a short side below `shortSide`. Threads may call this at once; they take turns where their
/// pictures would together take too much memory. A failure gives the reason alone, since callers show it beside the
/// file's name.
[[nodiscard]] Result<DecodedPhoto> decodePhoto(const QString &path, int shortSide);

/// Up to `count` frames, evenly spaced, of a video; of anything else, the one picture.
[[nodiscard]] Result<std::vector<DecodedPhoto>> decodeFrames(const QString &path, int shortSide, int count);

} // namespace taxoscope
