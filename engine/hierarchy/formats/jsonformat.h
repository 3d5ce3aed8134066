#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// Nested objects with `name` and `children`; docs/hierarchies.md lists the other keys.
[[nodiscard]] Result<Hierarchy> readJsonHierarchy(const QString &path);

/// `source` names the text in a failure.
[[nodiscard]] Result<Hierarchy> parseJsonHierarchy(const QString &text, const QString &source);
[[nodiscard]] QString formatJsonHierarchy(const Hierarchy &hierarchy);

} // namespace taxoscope
