#pragma once

#include "engine/encoder/checkpoint/checkpoint.h"

#include <QImage>

namespace taxoscope {

/// Scales and crops an RGB picture to the model's square, with Pillow's antialiasing, which the models learnt on.
[[nodiscard]] QImage resizeForModel(const QImage &picture, const Preprocessing &preprocessing, int side);

} // namespace taxoscope
