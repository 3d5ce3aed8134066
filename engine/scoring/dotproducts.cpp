#include "engine/scoring/dotproducts.h"

#include "engine/encoder/runtime.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <opencv2/core.hpp>

namespace taxoscope {
namespace {

at::Tensor viewOf(std::span<const float> values, std::size_t width)
{
    const auto columns = static_cast<int64_t>(width);
    return at::from_blob(const_cast<float *>(values.data()), {std::ssize(values) / columns, columns});
}

} // namespace

std::vector<float> matrixOf(std::span<const Embedding *const> rows)
{
    std::vector<float> matrix;
    matrix.reserve(rows.empty() ? 0 : rows.size() * rows.front()->size());
    for (const Embedding *row : rows)
        matrix.append_range(*row);
    return matrix;
}

float dot(std::span<const float> left, std::span<const float> right)
{
    const auto row = [](std::span<const float> values) {
        return cv::Mat(1, static_cast<int>(values.size()), CV_32F, const_cast<float *>(values.data()));
    };
    return static_cast<float>(row(left).dot(row(right)));
}

std::vector<float> dotProducts(std::span<const float> left, std::span<const float> right, std::size_t width,
                               float scale)
{
    computeOnThisThreadOnly();
    const std::size_t columns = right.size() / width;
    std::vector<float> products(left.size() / width * columns);
    if (!products.empty())
        viewOf(products, columns).addmm_(viewOf(left, width), viewOf(right, width).t(), 0, scale);
    return products;
}

} // namespace taxoscope
