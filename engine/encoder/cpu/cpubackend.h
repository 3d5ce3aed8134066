#pragma once

#include "engine/encoder/towers/layers.h"

namespace taxoscope {

/// Projections through oneDNN, whose products run in `at::kFloat`, `at::kBFloat16` or `at::kChar` (int8).
/// Everything between the products stays in float32.
Backend cpuBackend(at::ScalarType productType);

bool cpuHasBf16();

/// Whether int8 products beat float32 ones here.
bool cpuHasInt8();

} // namespace taxoscope
