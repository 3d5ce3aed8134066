#include "engine/encoder/towers/batchlimit.h"

#include <ATen/ops/cat.h>

namespace taxoscope {

BatchLimit::BatchLimit(at::Device device)
    : m_device(device)
{
}

at::Tensor BatchLimit::run(int64_t count, const Forward &forward)
{
    if (m_device.is_cpu())
        return forward(0, count);
    const std::scoped_lock lock(m_mutex);
    std::vector<at::Tensor> results;
    for (int64_t done = 0; done < count;) {
        const int64_t batch = std::min(m_limit, count - done);
        try {
            results.push_back(forward(done, batch));
            done += batch;
        } catch (const c10::OutOfMemoryError &) {
            if (batch == 1)
                throw;
            m_limit = batch / 2;
        }
    }
    return at::cat(results);
}

} // namespace taxoscope
