#pragma once

#include "engine/encoder/towers/architecture.h"

#include <cstddef>
#include <cstdint>
#include <span>

/// Vector code for the steps around a matrix product. Each works on one row, which stays in the L1 cache.
namespace taxoscope::rowkernels {

/// `rotate` mixes this many values with each other, so its rows are padded to a multiple of it.
constexpr std::size_t rotationBlock = 64;

/// Rows for `softmax` are padded to a multiple of it.
constexpr std::size_t widestVector = 16;

/// The byte that stands for zero in a quantised row.
constexpr int zeroPoint = 128;

void layerNorm(std::span<const float> row, const float *weight, const float *bias, float epsilon, float *output);

/// Multiplies each block by a Hadamard matrix. Dot products between rotated rows grow by `rotationBlock` and are
/// otherwise kept, while an outlier is spread over its block and no longer ruins the quantisation of the rest.
/// `output` may be the row itself.
void rotate(std::span<const float> row, float *output);

/// Writes bytes such that row ≈ (byte − zeroPoint) · step, and returns the step.
float quantizeActivations(std::span<const float> row, std::uint8_t *output);

/// Writes bytes such that row ≈ byte · step, and returns the step. Without VNNI, x86 adds the products of neighbouring
/// pairs in 16 bits, so the step keeps 255 times any such pair within that range.
float quantizeWeights(std::span<const float> row, std::int8_t *output);

/// Turns sums of bytes into real values: (sum − offset) · step of the column · step of the row. One without steps
/// leaves values as they are.
struct Scale
{
    const float *offsets = nullptr;
    const float *steps = nullptr;
    float step = 1;
};

/// row = activation(scale(row) + bias) + residual, where `residual` may be null.
void finish(std::span<float> row, const Scale &scale, const float *bias, Activation activation, const float *residual);

/// row = softmax(row · scale), where `scale` is positive.
void softmax(std::span<float> row, float scale);

void roundToBf16(std::span<const float> row, std::uint16_t *output);

} // namespace taxoscope::rowkernels
