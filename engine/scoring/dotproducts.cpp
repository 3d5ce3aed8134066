#include "engine/scoring/dotproducts.h"

#include <algorithm>
#include <array>

// Highway includes this file again for each instruction set. Scalable vectors cannot stand in arrays.
#define HWY_DISABLED_TARGETS (HWY_ALL_SVE | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/scoring/dotproducts.cpp"
#include <hwy/foreach_target.h>

#include "engine/base/vectorloop-inl.h"

HWY_BEFORE_NAMESPACE();
namespace taxoscope::HWY_NAMESPACE {
namespace {

using Tag = hn::ScalableTag<float>;

// A tile's sums and three rows fill AVX2's 16 registers, and a panel of the right matrix stays in the L2 cache.
constexpr std::size_t tileRows = 3;
constexpr std::size_t tileColumns = 4;
constexpr std::size_t panelColumns = 64;

/// Past the end of the matrix its last row repeats, so that every tile is whole.
template<std::size_t count>
std::array<const float *, count> rowsFrom(std::span<const float> matrix, std::size_t first, std::size_t width)
{
    std::array<const float *, count> rows{};
    for (const float *&row : rows)
        row = &matrix[std::min(first++ * width, matrix.size() - width)];
    return rows;
}

std::array<float, tileRows * tileColumns> tileOf(const std::array<const float *, tileRows> &rows,
                                                 const std::array<const float *, tileColumns> &columns,
                                                 std::size_t width)
{
    const Tag d;
    std::array<hn::Vec<Tag>, tileRows * tileColumns> sums;
    sums.fill(hn::Zero(d));
    forEachVector<Tag>(width, [&](auto load, auto) HWY_ATTR {
        HWY_UNROLL(12)
        for (std::size_t cell = 0; cell < sums.size(); ++cell)
            sums[cell] = hn::MulAdd(load(rows[cell % tileRows]), load(columns[cell / tileRows]), sums[cell]);
    });
    std::array<float, tileRows * tileColumns> tile{};
    HWY_UNROLL(12)
    for (std::size_t cell = 0; cell < sums.size(); ++cell)
        tile[cell] = hn::ReduceSum(d, sums[cell]);
    return tile;
}

void multiply(std::span<const float> left, std::span<const float> right, std::size_t width, float scale,
              float *products)
{
    const std::size_t rows = left.size() / width;
    const std::size_t columns = right.size() / width;
    for (std::size_t panel = 0; panel < columns; panel += panelColumns) {
        for (std::size_t row = 0; row < rows; row += tileRows) {
            for (std::size_t column = panel; column < std::min(panel + panelColumns, columns); column += tileColumns) {
                const auto tile =
                    tileOf(rowsFrom<tileRows>(left, row, width), rowsFrom<tileColumns>(right, column, width), width);
                for (std::size_t cell = 0; cell < tile.size(); ++cell) {
                    const std::size_t down = std::min(row + (cell % tileRows), rows - 1);
                    const std::size_t across = std::min(column + (cell / tileRows), columns - 1);
                    products[(down * columns) + across] = scale * tile[cell];
                }
            }
        }
    }
}

} // namespace
} // namespace taxoscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace taxoscope {

std::vector<float> matrixOf(std::span<const Embedding *const> rows)
{
    std::vector<float> matrix;
    matrix.reserve(rows.empty() ? 0 : rows.size() * rows.front()->size());
    for (const Embedding *row : rows)
        matrix.append_range(*row);
    return matrix;
}

std::vector<float> dotProducts(std::span<const float> left, std::span<const float> right, std::size_t width,
                               float scale)
{
    std::vector<float> products(left.size() / width * (right.size() / width));
    HWY_EXPORT_T(Table, multiply);
    HWY_DYNAMIC_DISPATCH_T(Table)(left, right, width, scale, products.data());
    return products;
}

} // namespace taxoscope
#endif
