#include "engine/base/embedding.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace taxoscope {

float dot(std::span<const float> left, std::span<const float> right)
{
    const auto row = [](std::span<const float> values) {
        return cv::Mat(1, static_cast<int>(values.size()), CV_32F, const_cast<float *>(values.data()));
    };
    return static_cast<float>(row(left).dot(row(right)));
}

float lengthOf(const Embedding &vector)
{
    return std::sqrt(dot(vector, vector));
}

Embedding scaled(Embedding vector, float factor)
{
    for (float &value : vector)
        value *= factor;
    return vector;
}

Embedding meanOf(std::span<const Embedding> embeddings)
{
    Embedding sum(embeddings.front().size());
    for (const Embedding &embedding : embeddings)
        std::ranges::transform(sum, embedding, sum.begin(), std::plus());
    return scaled(std::move(sum), 1 / static_cast<float>(embeddings.size()));
}

Embedding normalized(Embedding vector)
{
    const float length = lengthOf(vector);
    return scaled(std::move(vector), 1 / length);
}

} // namespace taxoscope
