#pragma once

#include "engine/base/embedding.h"
#include "engine/prompts/blend.h"

#include <span>

namespace taxoscope {

/// A class's vector at each level, from coarse to fine. Most methods have one.
using ClassVectors = std::vector<Embedding>;

/// The embeddings of a class's texts in the method `auto`. Only `names` must have any.
struct BlendParts
{
    [[nodiscard]] Embedding blended(Blend weights) const;

    std::span<const Embedding> names;
    std::span<const Embedding> templates;
    /// Of these, only the few nearest to the names count.
    std::span<const Embedding> descriptions;
    std::span<const Embedding> ownDescriptions;
};

} // namespace taxoscope
