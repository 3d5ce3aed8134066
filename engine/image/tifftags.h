#pragma once

#include "engine/image/metadata.h"

namespace taxoscope {

/// What a TIFF file says about its first picture. EXIF's tags lie anywhere in such a file, not in one block.
struct TiffTags
{
    [[nodiscard]] static TiffTags read(const QString &path);

    PhotoMetadata metadata;
    bool isPlainGrey = false; // which LibRaw would take for sensor data if a camera's name is on it
    bool zeroIsWhite = false;
    bool hasDataBand = false; // an extra channel that is not alpha, such as near infrared
};

} // namespace taxoscope
