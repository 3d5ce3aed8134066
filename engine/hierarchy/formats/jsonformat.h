#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// Nested objects with `name` and `children`; docs/hierarchies.md lists the other keys.
[[nodiscard]] Result<Hierarchy> readJsonHierarchy(const QString &path);

} // namespace taxoscope
