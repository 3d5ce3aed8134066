#include "engine/encoder/cpu/attention.h"

#include "engine/encoder/cpu/packedmatrix.h"
#include "engine/encoder/cpu/rowkernels.h"

#include <ranges>

namespace taxoscope {
namespace {

constexpr auto f32 = dnnl::memory::data_type::f32;

dnnl::memory matrix(dnnl::memory::data_type type, const dnnl::memory::dims &shape, const dnnl::memory::dims &strides)
{
    return {{shape, type, strides}, dnnlCpu(), DNNL_MEMORY_NONE};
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

    void operator()(void *left, void *right, void *result)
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

/// Of [batch, rows, columns]. libtorch's own conversion takes several times as long.
at::Tensor inBf16(const at::Tensor &x)
{
    at::Tensor rounded = x.new_empty(x.sizes(), at::kBFloat16);
    const auto values = x.accessor<float, 3>();
    const auto columns = static_cast<std::size_t>(x.size(2));
    auto *next = static_cast<std::uint16_t *>(rounded.data_ptr());
    for (int64_t item = 0; item < values.size(0); ++item) {
        for (int64_t row = 0; row < values.size(1); ++row, next += columns)
            rowkernels::roundToBf16({values[item][row].data(), columns}, next);
    }
    return rounded;
}

/// Turns the scores [1, queries, keys and padding] into weights.
void weigh(const at::Tensor &scores, std::size_t keys, float scale, bool causal)
{
    const std::span all(scores.data_ptr<float>(), static_cast<std::size_t>(scores.numel()));
    const auto rows = all | std::views::chunk(scores.size(2));
    for (const auto &[query, row] : std::views::enumerate(rows)) {
        const std::size_t seen = causal ? static_cast<std::size_t>(query + 1) : keys;
        std::ranges::fill(std::span(row).subspan(seen), -std::numeric_limits<float>::infinity());
    }
    for (const std::span<float> row : rows)
        rowkernels::softmax(row, scale);
}

} // namespace

at::Tensor attendInPlace(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads,
                         bool causal)
{
    constexpr auto vector = static_cast<int64_t>(rowkernels::widestVector);
    const auto type = query.scalar_type() == at::kFloat ? f32 : dnnl::memory::data_type::bf16;
    const int64_t queries = query.size(1);
    const int64_t keys = key.size(1);
    const int64_t padded = (keys + vector - 1) / vector * vector;
    const int64_t width = query.size(2);
    const int64_t headWidth = width / heads;
    const float scale = 1 / std::sqrt(static_cast<float>(headWidth));
    const auto rowStride = [width](const at::Tensor &x) { return std::max(x.stride(1), width); }; // a lone row has any

    at::Tensor result = query.new_empty(query.sizes(), at::kFloat);
    const at::Tensor scores = result.new_empty({1, queries, padded});
    Product score(matrix(type, {queries, headWidth}, {rowStride(query), 1}),
                  matrix(type, {headWidth, keys}, {1, rowStride(key)}), matrix(f32, {queries, keys}, {padded, 1}));
    Product gather(matrix(type, {queries, keys}, {padded, 1}), matrix(type, {keys, headWidth}, {rowStride(value), 1}),
                   matrix(f32, {queries, headWidth}, {width, 1}));
    for (int64_t item = 0; item < query.size(0); ++item) {
        for (int64_t column = 0; column < width; column += headWidth) {
            const auto headOf = [&](const at::Tensor &x) {
                return static_cast<std::byte *>(x.data_ptr()) + (((item * x.stride(0)) + column) * x.element_size());
            };
            score(headOf(query), headOf(key), scores.data_ptr());
            weigh(scores, static_cast<std::size_t>(keys), scale, causal);
            const at::Tensor weights = type == f32 ? scores : inBf16(scores);
            gather(weights.data_ptr(), headOf(value), headOf(result));
        }
    }
    return result;
}

at::Tensor attendInBf16(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads, bool causal)
{
    return attendInPlace(inBf16(query), inBf16(key), inBf16(value), heads, causal);
}

} // namespace taxoscope
