#include "engine/encoder/towers/picturepipeline.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace taxoscope {

PicturePipeline::PicturePipeline(const Weights &weights, const Architecture &architecture, const Backend &backend,
                                 at::ArrayRef<float> mean, at::ArrayRef<float> deviation)
    : m_tower(VisionTower::load(weights, architecture, backend))
    , m_options(backend.options)
    , m_side(architecture.imageSize)
    , m_mean(at::tensor(mean).mul(255).to(m_options.device()))
    , m_deviation(at::tensor(deviation).mul(255).to(m_options.device()))
    , m_limit(m_options.device())
{
}

at::Tensor PicturePipeline::emptyBatch(int64_t count) const
{
    return at::empty({count, m_side, m_side, 3}, at::dtype(at::kByte).pinned_memory(m_options.device().is_cuda()));
}

at::Tensor PicturePipeline::forward(const at::Tensor &bytes) const
{
    return m_limit.run(bytes.size(0), [&](int64_t first, int64_t count) {
        const at::Tensor arrived =
            bytes.narrow(0, first, count).to(m_options.device(), at::kByte, /*non_blocking=*/true);
        return m_tower->forward(arrived.to(at::kFloat).sub_(m_mean).div_(m_deviation).to(m_options));
    });
}

} // namespace taxoscope
