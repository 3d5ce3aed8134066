#pragma once

#include "engine/base/embedding.h"

#include <QByteArray>

#include <span>

namespace taxoscope {

/// NumPy's file format: a float32 matrix with a row for each embedding.
[[nodiscard]] QByteArray formatNpy(std::span<const Embedding> rows);

} // namespace taxoscope
