#pragma once

#include <ATen/core/Tensor.h>

#include <functional>

namespace taxoscope {

/// The largest batch that the device has room for, found by running out of memory. Used by one thread at a time.
class BatchLimit
{
public:
    using Forward = std::function<at::Tensor(int64_t first, int64_t count)>;

    /// Runs `forward` over `count` items, in smaller batches if need be, and joins the results. Throws
    /// `c10::OutOfMemoryError` only if a single item does not fit.
    [[nodiscard]] at::Tensor run(int64_t count, const Forward &forward);

private:
    int64_t m_limit = std::numeric_limits<int64_t>::max();
};

} // namespace taxoscope
