#pragma once

#include "engine/project/workspace.h"

namespace taxoscope {

class PhotoList;

/// New paths by old ones.
using Moves = QHash<QString, QString>;

/// Where files or boxes that have left their paths are among the photos now, going by their files' hashes.
[[nodiscard]] Moves whereabouts(const QHash<QString, QByteArray> &hashByLostPath, const PhotoList &photos);

/// Those of the decided photos that are not open under their paths.
[[nodiscard]] Moves movesOfDecided(const Workspace &workspace, const PhotoList &photos);

} // namespace taxoscope
