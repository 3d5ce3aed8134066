#pragma once

#include <dnnl.hpp>

#include <map>
#include <mutex>
#include <vector>

namespace taxoscope {

[[nodiscard]] const dnnl::engine &dnnlCpu();

/// A weight matrix, packed once in the layout that oneDNN wants for this CPU. Threads may share it.
class PackedMatrix
{
public:
    using Type = dnnl::memory::data_type;

    static constexpr std::int64_t typicalRows = 196;

    /// Copies row-major `weights` [outputs, inputs]. With `Type::s8`, `multiply` takes unsigned bytes.
    PackedMatrix(const void *weights, Type type, std::int64_t inputs, std::int64_t outputs,
                 std::int64_t usualRows = typicalRows);

    /// Whether oneDNN has a kernel for this CPU's vector units, and not just its portable loops.
    [[nodiscard]] static bool isVectorised(Type type);

    /// output [rows, outputs] = input [rows, inputs] · weightsᵀ
    void multiply(const void *input, std::int64_t rows, float *output) const;

private:
    struct Plan
    {
        dnnl::convolution_forward::primitive_desc description;
        dnnl::primitive primitive;
        dnnl::memory weights;
    };

    [[nodiscard]] const Plan &planFor(std::int64_t rows) const;

    Type m_type;
    std::int64_t m_inputs;
    std::int64_t m_outputs;
    mutable std::mutex m_mutex;
    mutable std::vector<dnnl::memory> m_layouts; // oneDNN may want another layout for another number of rows
    mutable std::map<std::int64_t, Plan> m_plans;
};

} // namespace taxoscope
