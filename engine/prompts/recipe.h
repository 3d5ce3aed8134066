#pragma once

#include "engine/encoder/towers/architecture.h"
#include "engine/prompts/method.h"

namespace taxoscope {

/// The texts of every class under one method, ready for a model.
struct Recipe
{
    /// Reads the method's descriptions, if it has any.
    [[nodiscard]] static Result<Recipe> write(const HierarchyPtr &hierarchy, const MethodChoice &choice, Family family);

    /// In the order of the leaves. Each has at least one level, and no level is empty.
    QList<Prompts> prompts;
    QStringList warnings;
};

} // namespace taxoscope
