#include "engine/encoder/cpu/rowkernels.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Highway includes this file again for each instruction set, and picks among them at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/encoder/cpu/rowkernels.cpp"
#include <hwy/foreach_target.h>

#include "engine/base/vectorloop-inl.h"

#include <hwy/cache_control.h>
#include <hwy/contrib/math/fast_math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace taxoscope::rowkernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using taxoscope::HWY_NAMESPACE::forEachVector;
using Tag = hn::CappedTag<float, widestVector>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector splat(float value)
{
    return hn::Set(Tag(), value);
}

/// exp(x), for x up to zero. The floor keeps out denormal numbers, which are slow.
HWY_INLINE Vector decay(Vector x)
{
    return hn::FastExpMinusOrZero(Tag(), hn::Max(x, splat(-60)));
}

/// x · sigmoid(t)
HWY_INLINE Vector gate(Vector x, Vector t)
{
    return hn::Div(
        x,
        hn::Add(splat(1),
                hn::FastExp</*kHandleSubnormals=*/false>(Tag(), hn::Clamp(hn::Neg(t), splat(-60), splat(60)))));
}

/// x · Φ(x), with erf from Abramowitz and Stegun, 7.1.26.
HWY_INLINE Vector gelu(Vector x)
{
    const Vector z = hn::Mul(hn::Abs(x), splat(1 / std::numbers::sqrt2_v<float>));
    const Vector t = hn::Div(splat(1), hn::MulAdd(z, splat(0.3275911F), splat(1)));
    Vector series = splat(1.061405429F);
    for (const float coefficient : {-1.453152027F, 1.421413741F, -0.284496736F, 0.254829592F, 0.F})
        series = hn::MulAdd(series, t, splat(coefficient));
    const Vector erfc = hn::Mul(series, decay(hn::Neg(hn::Mul(z, z))));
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
    forEachVector<Tag>(row.size(), [&](auto load, auto) HWY_ATTR { sum = hn::Add(sum, load(row.data())); });
    const Vector mean = splat(hn::ReduceSum(Tag(), sum) / size);

    Vector squares = splat(0);
    forEachVector<Tag>(row.size(), [&](auto load, auto store) HWY_ATTR {
        store(hn::Sub(load(row.data()), mean), output);
        const Vector centred = load(output); // read back, so that lanes past the end are zero
        squares = hn::MulAdd(centred, centred, squares);
    });
    const Vector scale = splat(1 / std::sqrt((hn::ReduceSum(Tag(), squares) / size) + epsilon));
    forEachVector<Tag>(row.size(), [&](auto load, auto store) HWY_ATTR {
        store(hn::MulAdd(hn::Mul(load(output), scale), load(weight), load(bias)), output);
    });
}

HWY_INLINE void butterfly(Vector a, Vector b, float *output, std::size_t stride)
{
    hn::StoreU(hn::Add(a, b), Tag(), output);
    hn::StoreU(hn::Sub(a, b), Tag(), output + stride);
}

/// The steps of the rotation that stay within one vector.
template<std::size_t stride = 1>
HWY_INLINE Vector rotateLanes(Vector x)
{
    const Tag d;
    if constexpr (stride < hn::MaxLanes(Tag())) {
        if (stride < hn::Lanes(d)) {
            const hn::RebindToSigned<Tag> indices;
            const auto bit = hn::Set(indices, static_cast<std::int32_t>(stride));
            const auto partners = hn::IndicesFromVec(d, hn::Xor(hn::Iota(indices, 0), bit));
            const auto isSecond = hn::RebindMask(d, hn::TestBit(hn::Iota(indices, 0), bit));
            const Vector signs = hn::IfThenElse(isSecond, splat(-1), splat(1));
            return rotateLanes<2 * stride>(hn::MulAdd(x, signs, hn::TableLookupLanes(x, partners)));
        }
    }
    return x;
}

void rotateRow(std::span<const float> row, float *output)
{
    constexpr std::size_t quarter = rotationBlock / 4;
    const Tag d;
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t block = 0; block < row.size(); block += rotationBlock) {
        for (std::size_t index = block; index < block + quarter; index += lanes) {
            const auto part = [&](std::size_t number)
                                  HWY_ATTR { return rotateLanes(hn::LoadU(d, &row[index + (number * quarter)])); };
            const Vector first = part(0);
            const Vector second = part(1);
            const Vector third = part(2);
            const Vector fourth = part(3);
            butterfly(hn::Add(first, second), hn::Add(third, fourth), output + index, 2 * quarter);
            butterfly(hn::Sub(first, second), hn::Sub(third, fourth), output + index + quarter, 2 * quarter);
        }
    }
    for (std::size_t stride = lanes; stride < quarter; stride *= 2) {
        for (std::size_t pair = 0; pair < row.size() / 2; pair += lanes) {
            float *first = output + pair + (pair & ~(stride - 1));
            butterfly(hn::LoadU(d, first), hn::LoadU(d, first + stride), first, stride);
        }
    }
}

float quantizeActivationRow(std::span<const float> row, std::uint8_t *output)
{
    Vector peak = splat(0);
    forEachVector<Tag>(row.size(), [&](auto load, auto) HWY_ATTR { peak = hn::Max(peak, hn::Abs(load(row.data()))); });
    return quantize(row, peak, zeroPoint, output);
}

float quantizeWeightRow(std::span<const float> row, std::int8_t *output)
{
    Vector peak = splat(0);
    forEachVector<Tag>(row.size(), [&](auto load, auto) HWY_ATTR {
        const Vector x = load(row.data());
        peak = hn::Max(peak, hn::Max(hn::Abs(x), hn::Abs(hn::Add(x, hn::Reverse2(Tag(), x)))));
    });
    return quantize(row, peak, 0, output);
}

void finishRow(std::span<float> row, const Scale &scale, const float *bias, Activation activation,
               const float *residual)
{
    const auto [offsets, steps, step] = scale;
    float *values = row.data();
    const float *ahead = values + row.size(); // the next row, since a product outgrows the L2 cache
    forEachVector<Tag>(row.size(), [=, &ahead](auto load, auto store) HWY_ATTR {
        hwy::Prefetch(ahead);
        ahead += hn::Lanes(Tag());
        const Vector sum = steps
            ? hn::MulAdd(hn::Sub(load(values), load(offsets)), hn::Mul(load(steps), splat(step)), load(bias))
            : hn::Add(load(values), load(bias));
        const Vector y = activate(sum, activation);
        store(residual ? hn::Add(y, load(residual)) : y, values);
    });
}

void softmaxRow(std::span<float> row, float scale)
{
    const Tag d;
    Vector peaks = splat(row.front());
    for (std::size_t index = 0; index < row.size(); index += hn::Lanes(d))
        peaks = hn::Max(peaks, hn::LoadU(d, &row[index]));
    const Vector peak = hn::MaxOfLanes(d, peaks);
    Vector sum = splat(0);
    for (std::size_t index = 0; index < row.size(); index += hn::Lanes(d)) {
        const Vector weight = decay(hn::Mul(hn::Sub(hn::LoadU(d, &row[index]), peak), splat(scale)));
        hn::StoreU(weight, d, &row[index]);
        sum = hn::Add(sum, weight);
    }
    const Vector share = hn::Div(splat(1), hn::SumOfLanes(d, sum));
    for (std::size_t index = 0; index < row.size(); index += hn::Lanes(d))
        hn::StoreU(hn::Mul(hn::LoadU(d, &row[index]), share), d, &row[index]);
}

void roundRowToBf16(std::span<const float> row, std::uint16_t *output)
{
    const hn::Rebind<hwy::bfloat16_t, Tag> halves;
    const hn::RebindToUnsigned<decltype(halves)> bits;
    forEachVector<Tag>(row.size(), [&](auto load, auto store) HWY_ATTR {
        store(hn::BitCast(bits, hn::DemoteTo(halves, load(row.data()))), output);
    });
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

void rotate(std::span<const float> row, float *output)
{
    HWY_EXPORT_T(Table, rotateRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, output);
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

void finish(std::span<float> row, const Scale &scale, const float *bias, Activation activation, const float *residual)
{
    HWY_EXPORT_T(Table, finishRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, scale, bias, activation, residual);
}

void softmax(std::span<float> row, float scale)
{
    HWY_EXPORT_T(Table, softmaxRow);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, scale);
}

void roundToBf16(std::span<const float> row, std::uint16_t *output)
{
    HWY_EXPORT_T(Table, roundRowToBf16);
    HWY_DYNAMIC_DISPATCH_T(Table)(row, output);
}

} // namespace taxoscope::rowkernels
#endif
