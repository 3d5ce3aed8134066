#pragma once

#include "engine/base/embedding.h"

#include <span>

namespace taxoscope {

/// Row after row.
[[nodiscard]] std::vector<float> matrixOf(std::span<const Embedding *const> rows);

/// scale · left · rightᵀ, for row-major matrices of the same `width`. Unlike a BLAS, it sums each pair in one
/// order, so a score is the same to the last digit whichever photos happen to share its batch.
[[nodiscard]] std::vector<float> dotProducts(std::span<const float> left, std::span<const float> right,
                                             std::size_t width, float scale);

} // namespace taxoscope
