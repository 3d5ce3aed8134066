#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// A hierarchy narrowed to the species of a region.
struct Checklist
{
    /// The file is any that can be imported as a hierarchy. A group in it stands for all below.
    [[nodiscard]] static Result<Checklist> apply(const Hierarchy &hierarchy, const QString &path);

    HierarchyPtr hierarchy;
    QStringList notes;
};

/// Applies a checklist if `path` names one, and caps the groups of these names.
[[nodiscard]] Result<Checklist> narrowed(const HierarchyPtr &hierarchy, const QString &path, const QStringList &caps);

} // namespace taxoscope
