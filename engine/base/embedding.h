#pragma once

#include <vector>

namespace taxoscope {

/// A photo or a text as the model sees it: a vector of unit length.
using Embedding = std::vector<float>;

} // namespace taxoscope
