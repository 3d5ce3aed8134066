#pragma once

#include "engine/prompts/descriptionfiles.h"
#include "engine/prompts/methodchoice.h"

#include <stop_token>

namespace taxoscope {

/// Stands in place of a path for the files that HAPrompts' authors publish.
inline constexpr QLatin1StringView publishedFiles("published");

/// Loads the files, and in place of that word those for this method and these classes. They state no licence, so they
/// are not bundled, but downloaded into the cache folder once. Blocks.
[[nodiscard]] Result<LoadedDescriptions> fetchDescriptions(QList<DescriptionFile> files, const MethodChoice &choice,
                                                           const HierarchyPtr &hierarchy, const std::stop_token &stop);

/// Whether they publish any for this method.
[[nodiscard]] bool hasPublishedDescriptions(const MethodChoice &choice);

} // namespace taxoscope
