#pragma once

#include "engine/hierarchy/leafmatcher.h"
#include "engine/image/photofinder.h"

namespace taxoscope {

/// Photos whose class is known from the folder that they lie in.
struct LabelledSet
{
    /// A photo's class is the one leaf that the folders between it and `folder` match.
    [[nodiscard]] static LabelledSet fromFolder(const QString &folder, const LeafMatcher &matcher);

    QStringList paths;
    QHash<QString, NodeId> truth; // by path
    std::vector<SkippedFile> skipped;
};

} // namespace taxoscope
