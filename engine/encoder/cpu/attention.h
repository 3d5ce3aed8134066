#pragma once

#include <ATen/core/Tensor.h>

namespace taxoscope {

/// As `attend`, for float32 or bf16 tensors whose rows are contiguous; it gives float32. oneDNN multiplies each head's
/// matrices where they lie, while libtorch would copy them for its BLAS.
at::Tensor attendInPlace(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads,
                         bool causal);

/// Rounds float32 tensors to bf16 first, which is faster where the CPU has that.
at::Tensor attendInBf16(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads,
                        bool causal);

} // namespace taxoscope
