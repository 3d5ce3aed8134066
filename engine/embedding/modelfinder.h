#pragma once

#include "engine/base/progress.h"
#include "engine/encoder/checkpoint/checkpoint.h"

#include <stop_token>

namespace taxoscope {

class Cache;

struct FoundModel
{
    Checkpoint checkpoint;
    /// Changes with the content of any of the model's files.
    QByteArray fingerprint;
};

/// Gets a model's files from a folder, the hub's cache or the hub, and checks them. A damaged file in the hub's cache
/// is removed, so that the next call downloads it again.
[[nodiscard]] Result<FoundModel> findModel(const QString &name, Cache &cache, const std::stop_token &stop,
                                           const ProgressCallback &downloadProgress);

} // namespace taxoscope
