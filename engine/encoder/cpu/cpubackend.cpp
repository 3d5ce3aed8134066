#include "engine/encoder/cpu/cpubackend.h"

#include "engine/encoder/cpu/attention.h"
#include "engine/encoder/cpu/packedmatrix.h"
#include "engine/encoder/cpu/rowkernels.h"
#include "engine/encoder/cpu/shortsummatrix.h"

#include <numeric>

namespace taxoscope {
namespace {

std::span<float> rowOf(const at::Tensor &matrix, std::size_t row)
{
    const auto width = static_cast<std::size_t>(matrix.size(-1));
    return {matrix.data_ptr<float>() + (row * width), width};
}

std::size_t rowCount(const at::Tensor &matrix)
{
    return static_cast<std::size_t>(matrix.numel() / matrix.size(-1));
}

at::Tensor emptyOutput(const at::Tensor &x, const ProjectionSpec &spec)
{
    std::vector<int64_t> shape = x.sizes().vec();
    shape.back() = spec.bias.size(0);
    return x.new_empty(shape);
}

/// Drops the weight matrix, which lives on in packed form.
ProjectionSpec withoutWeight(const ProjectionSpec &spec)
{
    return {{}, spec.bias, spec.norm, spec.activation};
}

void finishRow(const at::Tensor &y, std::size_t row, const ProjectionSpec &spec, const at::Tensor &residual,
               const rowkernels::Scale &scale = {})
{
    rowkernels::finish(rowOf(y, row), scale, spec.bias.data_ptr<float>(), spec.activation,
                       residual.defined() ? rowOf(residual, row).data() : nullptr);
}

class FloatProjection final : public Projection
{
public:
    FloatProjection(const ProjectionSpec &spec, at::ScalarType type, LayerRole role)
        : m_spec(withoutWeight(spec))
        , m_type(type)
        , m_matrix(spec.weight.to(type).contiguous().data_ptr(),
                   type == at::kBFloat16 ? PackedMatrix::Type::bf16 : PackedMatrix::Type::f32, spec.weight.size(1),
                   spec.weight.size(0), role == LayerRole::Head ? 1 : PackedMatrix::typicalRows)
    {
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor &x, const at::Tensor &residual) const override
    {
        const at::Tensor input = (m_spec.norm ? m_spec.norm->forward(x) : x).to(m_type).contiguous();
        const at::Tensor addend = residual.defined() ? residual.contiguous() : residual;
        at::Tensor y = emptyOutput(x, m_spec);
        const std::size_t rows = rowCount(x);
        m_matrix.multiply(input.data_ptr(), static_cast<int64_t>(rows), y.data_ptr<float>());
        for (std::size_t row = 0; row < rows; ++row)
            finishRow(y, row, m_spec, addend);
        return y;
    }

private:
    ProjectionSpec m_spec;
    at::ScalarType m_type;
    PackedMatrix m_matrix;
};

/// Rotates weights and inputs alike, then quantises each row by itself. That needs no calibration photos, and makes a
/// result independent of its batch.
class Int8Projection final : public Projection
{
public:
    explicit Int8Projection(const ProjectionSpec &spec)
        : m_spec(withoutWeight(spec))
        , m_paddedInputs((static_cast<std::size_t>(spec.weight.size(1)) + rowkernels::rotationBlock - 1)
                         / rowkernels::rotationBlock * rowkernels::rotationBlock)
    {
        const at::Tensor weight = spec.weight.contiguous();
        std::vector<std::int8_t> bytes(rowCount(weight) * m_paddedInputs);
        std::vector<float> scratch(m_paddedInputs);
        for (std::size_t row = 0; row < rowCount(weight); ++row) {
            const std::span quantized(&bytes[row * m_paddedInputs], m_paddedInputs);
            rotateInto(scratch, rowOf(weight, row), std::nullopt);
            m_steps.push_back(rowkernels::quantizeWeights(scratch, quantized.data()) / rowkernels::rotationBlock);
            m_offsets.push_back(
                static_cast<float>(rowkernels::zeroPoint * std::accumulate(quantized.begin(), quantized.end(), 0)));
        }
        if (ShortSumMatrix::suits(m_paddedInputs, rowCount(weight)))
            m_shortSums = std::make_unique<ShortSumMatrix>(bytes, m_paddedInputs);
        else
            m_matrix =
                std::make_unique<PackedMatrix>(bytes.data(), PackedMatrix::Type::s8, m_paddedInputs, weight.size(0));
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor &x, const at::Tensor &residual) const override
    {
        const at::Tensor input = x.contiguous();
        const std::size_t rows = rowCount(input);
        const at::Tensor bytes = input.new_empty({static_cast<int64_t>(rows * m_paddedInputs)}, at::kByte);
        std::vector<float> inputSteps(rows);
        std::vector<float> scratch(m_paddedInputs);
        for (std::size_t row = 0; row < rows; ++row) {
            rotateInto(scratch, rowOf(input, row), m_spec.norm);
            inputSteps[row] =
                rowkernels::quantizeActivations(scratch, bytes.data_ptr<std::uint8_t>() + (row * m_paddedInputs));
        }

        const at::Tensor addend = residual.defined() ? residual.contiguous() : residual;
        at::Tensor y = emptyOutput(x, m_spec);
        if (m_shortSums)
            m_shortSums->multiply(bytes.data_ptr<std::uint8_t>(), rows, y.data_ptr<float>());
        else
            m_matrix->multiply(bytes.data_ptr(), static_cast<int64_t>(rows), y.data_ptr<float>());
        for (std::size_t row = 0; row < rows; ++row)
            finishRow(y, row, m_spec, addend, {m_offsets.data(), m_steps.data(), inputSteps[row]});
        return y;
    }

private:
    static void rotateInto(std::span<float> padded, std::span<const float> row, const std::optional<LayerNorm> &norm)
    {
        if (!norm && row.size() == padded.size()) {
            rowkernels::rotate(row, padded.data());
            return;
        }
        if (norm) {
            rowkernels::layerNorm(row, norm->weight.data_ptr<float>(), norm->bias.data_ptr<float>(), norm->epsilon,
                                  padded.data());
        } else {
            std::ranges::copy(row, padded.begin());
        }
        std::ranges::fill(padded.subspan(row.size()), 0.F);
        rowkernels::rotate(padded, padded.data());
    }

    ProjectionSpec m_spec;
    std::size_t m_paddedInputs;
    std::vector<float> m_steps;   // by output
    std::vector<float> m_offsets; // by output: what the inputs' zero point adds
    std::unique_ptr<ShortSumMatrix> m_shortSums;
    std::unique_ptr<PackedMatrix> m_matrix; // where that does not suit
};

bool cpuHas(dnnl::cpu_isa instructions)
{
    // Each of oneDNN's instruction sets has all the bits of those that it includes.
    const auto bits = static_cast<unsigned>(instructions);
    return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & bits) == bits;
}

} // namespace

Backend cpuBackend(at::ScalarType productType)
{
    Backend backend = Backend::torch(at::kFloat);
    const bool packsFloats = PackedMatrix::isVectorised(PackedMatrix::Type::f32); // not on Arm without SVE
    backend.makeProjection = [=](const ProjectionSpec &spec, LayerRole role) -> ProjectionPtr {
        const at::ScalarType type = role == LayerRole::Body ? productType : at::kFloat;
        if (type == at::kChar)
            return std::make_unique<Int8Projection>(spec);
        if (type == at::kFloat && !packsFloats)
            return makeTorchProjection(spec, type);
        return std::make_unique<FloatProjection>(spec, type, role);
    };
    if (productType != at::kFloat && cpuHasBf16())
        backend.attention = attendInBf16;
    else if (cpuHas(dnnl::cpu_isa::avx2))
        backend.attention = attendInPlace;
    return backend;
}

bool cpuHasBf16()
{
    return cpuHas(dnnl::cpu_isa::avx512_core_bf16);
}

bool cpuHasInt8()
{
    return PackedMatrix::isVectorised(PackedMatrix::Type::s8);
}

} // namespace taxoscope
