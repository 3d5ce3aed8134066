#pragma once

#include "engine/encoder/towers/layers.h"

namespace taxoscope {

/// Projections through oneDNN, whose products run in `at::kFloat`, `at::kBFloat16` or `at::kChar` (int8).
/// Between the products all stays in float32, but with the last two, attention multiplies in bf16 where the CPU has it.
Backend cpuBackend(at::ScalarType productType);

bool cpuHasBf16();

/// Whether int8 products beat float32 ones here.
bool cpuHasInt8();

} // namespace taxoscope
