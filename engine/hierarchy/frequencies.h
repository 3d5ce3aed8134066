#pragma once

#include "engine/base/progress.h"
#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"

#include <stop_token>

/// How often names occur in captions, which tells how well a model knows them.
namespace taxoscope {

/// Reads JSON in which each class has a "name" and the counts of its "alternates".
[[nodiscard]] Result<Hierarchy> withImportedCounts(const HierarchyPtr &hierarchy, const QString &path);

/// Counts the lines of a UTF-8 file that hold each leaf's names as whole words, in any case. Blocks.
[[nodiscard]] Result<Hierarchy> withCountedCaptions(const Hierarchy &hierarchy, const QString &path,
                                                    const std::stop_token &stop, const ProgressCallback &progress);

/// The second paper's F-name: the scientific or the common name, whichever is more frequent. Without counts, the common
/// name, but for a plant the scientific one.
[[nodiscard]] QString frequentName(const Hierarchy &hierarchy, NodeId node);

} // namespace taxoscope
