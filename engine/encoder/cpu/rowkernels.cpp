#include "engine/encoder/cpu/rowkernels.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Highway includes this file again for each instruction set, and picks among them at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/encoder/cpu/rowkernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace taxoscope::rowkernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Tag>;

/// Calls `step(load, store)` for each vector of a row; `load` and `store` stay within its end.
template<typename Step>
HWY_INLINE void forEachVector(std::size_t size, const Step &step)
{
    const Tag d;
    std::size_t index = 0;
    for (; index + hn::Lanes(d) <= size; index += hn::Lanes(d)) {
        step([&](const float *row) HWY_ATTR { return hn::LoadU(d, row + index); },
             [&](Vector value, float *row) HWY_ATTR { hn::StoreU(value, d, row + index); });
    }
    if (index < size) {
        step([&](const float *row) HWY_ATTR { return hn::LoadN(d, row + index, size - index); },
             [&](Vector value, float *row) HWY_ATTR { hn::StoreN(value, d, row + index, size - index); });
    }
}

HWY_INLINE Vector splat(float value)
{
    return hn::Set(Tag(), value);
}

/// x · sigmoid(t)
HWY_INLINE Vector gate(Vector x, Vector t)
{
    return hn::Div(x, hn::Add(splat(1), hn::Exp(Tag(), hn::Min(hn::Neg(t), splat(80)))));
}

/// x · Φ(x), with erf from Abramowitz and Stegun, 7.1.26.
HWY_INLINE Vector gelu(Vector x)
{
    const Vector z = hn::Mul(hn::Abs(x), splat(1 / std::numbers::sqrt2_v<float>));
    const Vector t = hn::Div(splat(1), hn::MulAdd(z, splat(0.3275911F), splat(1)));
    Vector series = splat(1.061405429F);
    for (const float coefficient : {-1.453152027F, 1.421413741F, -0.284496736F, 0.254829592F, 0.F})
        series = hn::MulAdd(series, t, splat(coefficient));
    const Vector erfc = hn::Mul(series, hn::Exp(Tag(), hn::Max(hn::Neg(hn::Mul(z, z)), splat(-60))));
    return hn::NegMulAdd(hn::Mul(hn::Abs(x), splat(0.5F)), erfc, hn::ZeroIfNegative(x));
}

HWY_INLINE Vector activate(Vector x, Activation activation)
{
    constexpr float tanhScale = 2 * std::numbers::sqrt2_v<float> * std::numbers::inv_sqrtpi_v<float>;
    switch (activation) {
    case Activation::Gelu:
        return gelu(x);
    case Activation::GeluTanh: // (1 + tanh u) / 2 = sigmoid 2u
        return gate(x, hn::Mul(x, hn::MulAdd(hn::Mul(x, x), splat(0.044715F * tanhScale), splat(tanhScale))));
    case Activation::QuickGelu:
        return gate(x, hn::Mul(x, splat(1.702F)));
    case Activation::None:
        break;
    }
    return x;
}

/// Writes round(row / step) + offset, where the step maps `peak` to 127. The row is whole rotation blocks.
template<typename Byte>
HWY_INLINE float quantize(std::span<const float> row, Vector peak, int offset, Byte *output)
{
    const Tag d;
    const hn::Rebind<Byte, Tag> bytes;
    const float step = std::max(hn::ReduceMax(d, peak), 1e-20F) / 127;
    for (std::size_t index = 0; index < row.size(); index += hn::Lanes(d)) {
        const Vector scaled = hn::MulAdd(hn::LoadU(d, &row[index]), splat(1 / step), splat(static_cast<float>(offset)));
        hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(scaled)), bytes, output + index);
    }
    return step;
}

void layerNormRow(std::span<const float> row, const float *weight, const float *bias, float epsilon, float *output)
{
    const auto size = static_cast<float>(row.size());
    Vector sum = splat(0);
    forEachVector(row.size(), [&](auto load, auto) HWY_ATTR { sum = hn::Add(sum, load(row.data())); });
    const Vector mean = splat(hn::ReduceSum(Tag(), sum) / size);

    Vector squares = splat(0);
    forEachVector(row.size(), [&](auto load, auto store) HWY_ATTR {
        store(hn::Sub(load(row.data()), mean), output);
        const Vector centred = load(output); // read back, so that lanes past the end are zero
        squares = hn::MulAdd(centred, centred, squares);
    });
    const Vector scale = splat(1 / std::sqrt((hn::ReduceSum(Tag(), squares) / size) + epsilon));
    forEachVector(row.size(), [&](auto load, auto store) HWY_ATTR {
        store(hn::MulAdd(hn::Mul(load(output), scale), load(weight), load(bias)), output);
    });
}

void rotateRow(std::span<float> row)
{
    const Tag d;
    const hn::RebindToSigned<Tag> indices;
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t stride = 1; stride < lanes; stride *= 2) {
        const auto bit = hn::Set(indices, static_cast<std::int32_t>(stride));
        const auto partners = hn::IndicesFromVec(d, hn::Xor(hn::Iota(indices, 0), bit));
        const auto isSecond = hn::RebindMask(d, hn::TestBit(hn::Iota(indices, 0), bit));
        const Vector signs = hn::IfThenElse(isSecond, splat(-1), splat(1));
        for (std::size_t index = 0; index < row.size(); index += lanes) {
            const Vector x = hn::LoadU(d, &row[index]);
            hn::StoreU(hn::MulAdd(x, signs, hn::TableLookupLanes(x, partners)), d, &row[index]);
        }
    }
    for (std::size_t stride = lanes; stride < rotationBlock; stride *= 2) {
        for (std::size_t pair = 0; pair < row.size() / 2; pair += lanes) {
            float *first = &row[pair + (pair & ~(stride - 1))];
            const Vector a = hn::LoadU(d, first);
            const Vector b = hn::LoadU(d, first + stride);
            hn::StoreU(hn::Add(a, b), d, first);
            hn::StoreU(hn::Sub(a, b), d, first + stride);
        }
    }
}

float quantizeActivationRow(std::span<const float> row, std::uint8_t *output)
{
    Vector peak = splat(0);
    forEachVector(row.size(), [&](auto load, auto) HWY_ATTR { peak = hn::Max(peak, hn::Abs(load(row.data()))); });
    return quantize(row, peak, zeroPoint, output);
}

float quantizeWeightRow(std::span<const float> row, std::int8_t *output)
{
    Vector peak = splat(0);
    forEachVector(row.size(), [&](auto load, auto) HWY_ATTR {
        const Vector x = load(row.data());
        peak = hn::Max(peak, hn::Max(hn::Abs(x), hn::Abs(hn::Add(x, hn::Reverse2(Tag(), x)))));
    });
    return quantize(row, peak, 0, output);
}

void dequantizeRow(std::span<float> row, const float *offsets, const float *steps, float step)
{
    forEachVector(row.size(), [&](auto load, auto store) HWY_ATTR {
        store(hn::Mul(hn::Sub(load(row.data()), load(offsets)), hn::Mul(load(steps), splat(step))), row.data());
    });
}

void finishRow(std::span<float> row, const float *bias, Activation activation, const float *residual)
{
    forEachVector(row.size(), [&](auto load, auto store) HWY_ATTR {
        const Vector y = activate(hn::Add(load(row.data()), load(bias)), activation);
        store(residual ? hn::Add(y, load(residual)) : y, row.data());
    });
}

void softmaxRow(std::span<float> row, float scale)
{
    const Tag d;
    Vector peaks = splat(row.front());
    for (std::size_t index = 0; index < row.size(); index += hn::Lanes(d))
        peaks = hn::Max(peaks, hn::LoadNOr(peaks, d, &row[index], row.size() - index));
    const Vector peak = hn::MaxOfLanes(d, peaks);
    Vector sum = splat(0);
    forEachVector(row.size(), [&](auto load, auto store) HWY_ATTR {
        // The floor keeps out denormal numbers, which are slow.
        const Vector score = hn::Mul(hn::Sub(load(row.data()), peak), splat(scale));
        store(hn::Exp(d, hn::Clamp(score, splat(-60), splat(0))), row.data());
        sum = hn::Add(sum, load(row.data()));
    });
    const Vector share = splat(1 / hn::ReduceSum(d, sum));
    forEachVector(row.size(),
                  [&](auto load, auto store) HWY_ATTR { store(hn::Mul(load(row.data()), share), row.data()); });
}

} // namespace
} // namespace taxoscope::rowkernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace taxoscope::rowkernels {

void layerNorm(std::span<const float> row, const float *weight, const float *bias, float epsilon, float *output)
{
    HWY_EXPORT_T(Table, layerNormRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, weight, bias, epsilon, output);
}

void rotate(std::span<float> row)
{
    HWY_EXPORT_T(Table, rotateRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row);
}

float quantizeActivations(std::span<const float> row, std::uint8_t *output)
{
    HWY_EXPORT_T(Table, quantizeActivationRow);
    return HWY_DYNAMIC_DISPATCH_T(Table)(row, output);
}

float quantizeWeights(std::span<const float> row, std::int8_t *output)
{
    HWY_EXPORT_T(Table, quantizeWeightRow);
    return HWY_DYNAMIC_DISPATCH_T(Table)(row, output);
}

void dequantize(std::span<float> row, const float *offsets, const float *steps, float step)
{
    HWY_EXPORT_T(Table, dequantizeRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, offsets, steps, step);
}

void finish(std::span<float> row, const float *bias, Activation activation, const float *residual)
{
    HWY_EXPORT_T(Table, finishRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, bias, activation, residual);
}

void softmax(std::span<float> row, float scale)
{
    HWY_EXPORT_T(Table, softmaxRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, scale);
}

} // namespace taxoscope::rowkernels
#endif
