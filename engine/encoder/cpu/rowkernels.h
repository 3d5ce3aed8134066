#pragma once

#include "engine/encoder/towers/architecture.h"

#include <cstddef>
#include <cstdint>
#include <span>

/// Vector code for the steps around a matrix product. Each works on one row, which stays in the L1 cache.
namespace taxoscope::rowkernels {

/// `rotate` mixes this many values with each other, so its rows are padded to a multiple of it.
constexpr std::size_t rotationBlock = 64;

/// The byte that stands for zero in a quantised row.
constexpr int zeroPoint = 128;

void layerNorm(std::span<const float> row, const float *weight, const float *bias, float epsilon, float *output);

/// Multiplies each block by a Hadamard matrix. Dot products between rotated rows grow by `rotationBlock` and are
/// otherwise kept, while an outlier is spread over its block and no longer ruins the quantisation of the rest.
void rotate(std::span<float> row);

/// Writes bytes such that row ≈ (byte − zeroPoint) · step, and returns the step.
float quantizeActivations(std::span<const float> row, std::uint8_t *output);

/// Writes bytes such that row ≈ byte · step, and returns the step. Without VNNI, x86 adds the products of neighbouring
/// pairs in 16 bits, so the step keeps 255 times any such pair within that range.
float quantizeWeights(std::span<const float> row, std::int8_t *output);

/// row = (row − offsets) · steps · step
void dequantize(std::span<float> row, const float *offsets, const float *steps, float step);

/// row = activation(row + bias) + residual, where `residual` may be null.
void finish(std::span<float> row, const float *bias, Activation activation, const float *residual);

/// row = softmax(row · scale), where `scale` is positive.
void softmax(std::span<float> row, float scale);

} // namespace taxoscope::rowkernels
