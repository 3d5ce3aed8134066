#pragma once

#include "app/options.h"
#include "engine/project/workspace.h"

namespace taxoscope {

/// The classes that a subcommand works on, from its options or from the project that they name.
struct Setup
{
    [[nodiscard]] static Result<Setup> load(const Options &options);

    /// With the descriptions of the hierarchy or project, and those that the options give for this method.
    [[nodiscard]] Result<MethodChoice> described(MethodChoice choice) const;

    /// With the project's model and method, unless they name others.
    Options options;
    Workspace workspace;
    QHash<QString, QString> labelByPath = {};
};

} // namespace taxoscope
