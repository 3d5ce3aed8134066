#pragma once

#include "engine/base/result.h"
#include "engine/prompts/method.h"

namespace taxoscope {

/// The texts of every class under one method.
struct Recipe
{
    [[nodiscard]] static Result<Recipe> write(const Hierarchy &hierarchy, const MethodChoice &choice);

    /// Those of its method, or for lack of descriptions those of `clip`.
    [[nodiscard]] static Prompts promptsOf(const Subject &subject);

    /// In the order of the leaves. Each has at least one text, unless it is switched off.
    QList<Prompts> prompts;
    QStringList warnings;
};

} // namespace taxoscope
