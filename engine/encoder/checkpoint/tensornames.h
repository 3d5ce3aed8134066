#pragma once

#include "engine/encoder/checkpoint/checkpoint.h"
#include "engine/encoder/checkpoint/safetensorsfile.h"
#include "engine/encoder/towers/weights.h"

namespace taxoscope {

/// Presents a checkpoint of either layout under the names that the towers ask for.
[[nodiscard]] Weights weightsOf(SafetensorsFile file, const ModelConfig &config);

} // namespace taxoscope
