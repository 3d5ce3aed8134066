#pragma once

#include "engine/project/edit.h"
#include "engine/session/photolist.h"

/// The edits by which a person decides on photos.
namespace taxoscope::review {

/// One that is not made takes theirs back.
[[nodiscard]] Edit deciding(const PhotoList &photos, const QList<int> &indices, const Decision &decision);

/// Each gets the answer that it shows. Those without one, and those that are decided, stay as they are.
[[nodiscard]] Edit confirming(const PhotoList &photos, const QList<int> &indices, const Workspace &workspace);

/// Makes them photos of one organism, or each its own again.
[[nodiscard]] Edit grouping(const PhotoList &photos, const QList<int> &indices, bool together);

} // namespace taxoscope::review
