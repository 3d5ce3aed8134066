#pragma once

#include <ATen/core/Tensor.h>

#include <functional>
#include <mutex>

namespace taxoscope {

/// The largest batch that a GPU has room for, found by running out of memory. Threads take turns to queue their work
/// there, so that it holds one batch's activations at a time. On the CPU, they run side by side.
class BatchLimit
{
public:
    using Forward = std::function<at::Tensor(int64_t first, int64_t count)>;

    explicit BatchLimit(at::Device device);

    /// Runs `forward` over `count` items, in smaller batches if need be, and joins the results. Throws
    /// `c10::OutOfMemoryError` only if a single item does not fit.
    [[nodiscard]] at::Tensor run(int64_t count, const Forward &forward);

private:
    at::Device m_device;
    std::mutex m_mutex;
    int64_t m_limit = std::numeric_limits<int64_t>::max();
};

} // namespace taxoscope
