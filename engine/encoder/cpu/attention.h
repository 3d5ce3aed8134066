#pragma once

#include <ATen/core/Tensor.h>

namespace taxoscope {

/// As `attend`, for float32 tensors whose rows are contiguous. oneDNN multiplies each head's matrices where they lie,
/// while libtorch would copy them for its BLAS.
at::Tensor attendInPlace(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads,
                         bool causal);

} // namespace taxoscope
