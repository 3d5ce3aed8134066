#pragma once

#include "app/commands/setup.h"
#include "engine/image/photofinder.h"

namespace taxoscope {

/// The photos and boxes that a command line asks about.
struct Subjects
{
    /// Those of the paths in its options, within their shard; without paths, those of its project.
    [[nodiscard]] static Result<Subjects> find(const Setup &setup);

    QStringList paths;
    std::vector<SkippedFile> skipped = {};
    /// A detector has found nothing in these.
    QStringList cleared = {};
};

} // namespace taxoscope
