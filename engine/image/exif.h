#pragma once

#include "engine/image/metadata.h"

namespace taxoscope {

struct Exif
{
    /// Takes a block with or without its "Exif" prefix, and reads as much of it as is sound.
    [[nodiscard]] static Exif parse(QByteArrayView block);

    PhotoMetadata metadata;
    int orientation = 1;
    bool malformed = false;
};

} // namespace taxoscope
