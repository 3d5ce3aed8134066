#pragma once

#include <span>
#include <vector>

namespace taxoscope {

/// A photo or a text as the model sees it: a vector of unit length.
using Embedding = std::vector<float>;

[[nodiscard]] float dot(std::span<const float> left, std::span<const float> right);
[[nodiscard]] float lengthOf(const Embedding &vector);
[[nodiscard]] Embedding meanOf(std::span<const Embedding> embeddings);
[[nodiscard]] Embedding scaled(Embedding vector, float factor);
[[nodiscard]] Embedding normalized(Embedding vector);

} // namespace taxoscope
