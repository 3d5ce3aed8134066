#include "engine/encoder/cpu/packedmatrix.h"

#include <algorithm>
#include <thread>

namespace taxoscope {
namespace {

using Layout = dnnl::memory::format_tag;

dnnl::memory viewOf(const dnnl::memory::desc &description, const void *data)
{
    return {description, dnnlCpu(), const_cast<void *>(data)}; // oneDNN has no read-only memory
}

dnnl::memory repack(dnnl::memory source, const dnnl::memory::desc &layout)
{
    dnnl::memory packed(layout, dnnlCpu());
    dnnl::stream stream(dnnlCpu());
    dnnl::reorder(source, packed).execute(stream, source, packed);
    stream.wait();
    return packed;
}

// The product is posed as a 1×1 convolution: on AVX2 that is faster than oneDNN's matmul, which there repacks int8
// weights on every call.
dnnl::convolution_forward::primitive_desc describe(PackedMatrix::Type type, std::int64_t inputs, std::int64_t outputs,
                                                   std::int64_t rows)
{
    using Type = PackedMatrix::Type;
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user); // lets threads share a primitive
    return {dnnlCpu(),
            dnnl::prop_kind::forward_inference,
            dnnl::algorithm::convolution_direct,
            {{1, inputs, 1, rows}, type == Type::s8 ? Type::u8 : type, Layout::nhwc},
            {{outputs, inputs, 1, 1}, type, Layout::any},
            {{1, outputs, 1, rows}, Type::f32, Layout::nhwc},
            {1, 1},
            {0, 0},
            {0, 0},
            attributes};
}

} // namespace

const dnnl::engine &dnnlCpu()
{
    static const dnnl::engine engine = [] {
        // By default it keeps 1,024 compiled shapes, which outlive their models. A lane needs six at a time.
        dnnl::set_primitive_cache_capacity(32 + (6 * static_cast<int>(std::thread::hardware_concurrency())));
        return dnnl::engine(dnnl::engine::kind::cpu, 0);
    }();
    return engine;
}

PackedMatrix::PackedMatrix(const void *weights, Type type, std::int64_t inputs, std::int64_t outputs,
                           std::int64_t usualRows)
    : m_type(type)
    , m_inputs(inputs)
    , m_outputs(outputs)
{
    const dnnl::memory plain = viewOf({{outputs, inputs, 1, 1}, type, Layout::oihw}, weights);
    m_layouts.push_back(repack(plain, describe(type, inputs, outputs, usualRows).weights_desc()));
}

bool PackedMatrix::isVectorised(Type type)
{
    constexpr std::int64_t typicalWidth = 768;
    return !std::string(describe(type, typicalWidth, typicalWidth, typicalRows).impl_info_str()).contains("ref");
}

const PackedMatrix::Plan &PackedMatrix::planFor(std::int64_t rows) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_plans.find(rows); known != m_plans.end())
        return known->second;

    const auto description = describe(m_type, m_inputs, m_outputs, rows);
    auto weights = std::ranges::find(m_layouts, description.weights_desc(), &dnnl::memory::get_desc);
    if (weights == m_layouts.end())
        weights = m_layouts.insert(weights, repack(m_layouts.front(), description.weights_desc()));
    return m_plans[rows] = {description, dnnl::convolution_forward(description), *weights};
}

void PackedMatrix::multiply(const void *input, std::int64_t rows, float *output) const
{
    const Plan &plan = planFor(rows);
    dnnl::stream stream(dnnlCpu());
    plan.primitive.execute(stream,
                           {{DNNL_ARG_SRC, viewOf(plan.description.src_desc(), input)},
                            {DNNL_ARG_WEIGHTS, plan.weights},
                            {DNNL_ARG_DST, {plan.description.dst_desc(), dnnlCpu(), output}},
                            {DNNL_ARG_SCRATCHPAD, {plan.description.scratchpad_desc(), dnnlCpu()}}});
    stream.wait();
}

} // namespace taxoscope
