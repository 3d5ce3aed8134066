#pragma once

#include "app/options.h"
#include "engine/project/file/storedproject.h"

namespace taxoscope {

/// The classes that a subcommand works on, from its options or from the project that they name.
struct Setup
{
    [[nodiscard]] static Result<Setup> load(const Options &options);

    /// Knows the aliases, and the mappings of the project.
    [[nodiscard]] Result<LeafMatcher> matcher() const;

    /// With the descriptions of the hierarchy or project, and those that the options give for this method.
    [[nodiscard]] Result<MethodChoice> described(MethodChoice choice) const;

    /// With the project's model and method, unless they name others.
    Options options;
    Workspace workspace;
    /// Of the project.
    ProjectFile::Contents contents = {};
    QHash<QString, NodeKey> examples = {};
};

} // namespace taxoscope
