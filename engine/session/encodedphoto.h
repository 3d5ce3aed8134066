#pragma once

#include "engine/base/embedding.h"
#include "engine/image/metadata.h"

namespace taxoscope {

/// All that is kept of a photo, so that it need not be read again.
struct EncodedPhoto
{
    Embedding embedding;
    PhotoMetadata metadata;
    QString warning;
};

} // namespace taxoscope
