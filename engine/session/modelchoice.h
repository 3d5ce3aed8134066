#pragma once

#include "engine/encoder/catalogue.h"
#include "engine/encoder/runtime.h"

namespace taxoscope {

struct ModelChoice
{
    /// A catalogue name, a hub repository or a folder.
    QString name = modelCatalogue().front().name;
    Runtime runtime = {};
    /// Texts are cached regardless.
    bool cachePhotos = true;
};

} // namespace taxoscope
