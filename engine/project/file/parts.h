#pragma once

#include "engine/image/shard.h"
#include "engine/project/workspace.h"

namespace taxoscope {

class Session;

/// Fails for a file that holds anything that a run could not make again.
[[nodiscard]] Result<> checkReplaceable(const QString &project);

/// Writes a finished session as a project that carries its embeddings, so that no other machine encodes them again.
[[nodiscard]] Result<> writePart(const Session &session, const Workspace &workspace, Shard shard, const QString &path);

/// Joins projects of one hierarchy and model. Of two decisions on a photo, the later stands. Unless `isPartial`, it
/// fails where they are shards and one is missing.
[[nodiscard]] Result<> mergeProjects(const QStringList &parts, const QString &path, bool isPartial);

} // namespace taxoscope
