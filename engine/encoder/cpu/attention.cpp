#include "engine/encoder/cpu/attention.h"

#include "engine/encoder/cpu/packedmatrix.h"
#include "engine/encoder/cpu/rowkernels.h"

namespace taxoscope {
namespace {

dnnl::memory matrix(const dnnl::memory::dims &shape, const dnnl::memory::dims &strides)
{
    return {{shape, dnnl::memory::data_type::f32, strides}, dnnlCpu(), DNNL_MEMORY_NONE};
}

/// A matrix product whose operands change their places, but not their shapes. oneDNN's plain sgemm is no choice: it
/// falls back to slow code once libtorch, which holds a copy of oneDNN, is loaded.
class Product
{
public:
    Product(const dnnl::memory &left, const dnnl::memory &right, const dnnl::memory &result)
        : m_operands{{DNNL_ARG_SRC, left}, {DNNL_ARG_WEIGHTS, right}, {DNNL_ARG_DST, result}}
        , m_primitive(dnnl::matmul::primitive_desc(dnnlCpu(), left.get_desc(), right.get_desc(), result.get_desc()))
    {
    }

    void operator()(float *left, float *right, float *result)
    {
        m_operands[DNNL_ARG_SRC].set_data_handle(left);
        m_operands[DNNL_ARG_WEIGHTS].set_data_handle(right);
        m_operands[DNNL_ARG_DST].set_data_handle(result);
        m_primitive.execute(m_stream, m_operands);
        m_stream.wait();
    }

private:
    std::unordered_map<int, dnnl::memory> m_operands;
    dnnl::matmul m_primitive;
    dnnl::stream m_stream{dnnlCpu()};
};

} // namespace

at::Tensor attendInPlace(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads,
                         bool causal)
{
    const int64_t queries = query.size(1);
    const int64_t keys = key.size(1);
    const int64_t width = query.size(2);
    const int64_t headWidth = width / heads;
    const float scale = 1 / std::sqrt(static_cast<float>(headWidth));
    const auto rowStride = [width](const at::Tensor &x) { return std::max(x.stride(1), width); }; // a lone row has any

    at::Tensor result = query.new_empty(query.sizes());
    std::vector<float> weights(static_cast<std::size_t>(queries * keys));
    const dnnl::memory square = matrix({queries, keys}, {keys, 1});
    Product score(matrix({queries, headWidth}, {rowStride(query), 1}), matrix({headWidth, keys}, {1, rowStride(key)}),
                  square);
    Product gather(square, matrix({keys, headWidth}, {rowStride(value), 1}), matrix({queries, headWidth}, {width, 1}));
    for (int64_t item = 0; item < query.size(0); ++item) {
        for (int64_t column = 0; column < width; column += headWidth) {
            const auto headOf = [&](const at::Tensor &x) {
                return x.data_ptr<float>() + (item * x.stride(0)) + column;
            };
            score(headOf(query), headOf(key), weights.data());
            for (int64_t index = 0; index < queries; ++index) {
                const std::span row(weights.begin() + (index * keys), static_cast<std::size_t>(keys));
                const auto seen = static_cast<std::size_t>(causal ? index + 1 : keys);
                rowkernels::softmax(row.first(seen), scale);
                std::ranges::fill(row.subspan(seen), 0.F);
            }
            gather(weights.data(), headOf(value), headOf(result));
        }
    }
    return result;
}

} // namespace taxoscope
