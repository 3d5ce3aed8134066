#pragma once

#include "engine/encoder/catalogue.h"
#include "engine/encoder/runtime.h"
#include "engine/prompts/methodchoice.h"

namespace taxoscope {

struct ModelChoice
{
    [[nodiscard]] MethodChoice fitting(MethodChoice method) const
    {
        const CatalogueModel *known = findInCatalogue(name);
        method.modelKnowsLineages = known && known->knowsLineages;
        return method;
    }

    /// A catalogue name, a hub repository or a folder.
    QString name = modelCatalogue().front().name;
    Runtime runtime = {};
    /// Texts are cached regardless.
    bool cachePhotos = true;
    /// One is the middle frame.
    int videoFrames = 8;
    /// A project that carries embeddings, which then stand in for this machine's.
    QString carrier = {};
};

} // namespace taxoscope
