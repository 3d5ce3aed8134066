#pragma once

#include "engine/encoder/towers/batchlimit.h"
#include "engine/encoder/towers/visiontower.h"

namespace taxoscope {

/// Takes pictures from bytes in main memory through a vision tower on any device. Threads may share it.
class PicturePipeline
{
public:
    /// `mean` and `deviation` are by channel, for values from 0 to 1.
    PicturePipeline(const Weights &weights, const Architecture &architecture, const Backend &backend,
                    at::ArrayRef<float> mean, at::ArrayRef<float> deviation);

    /// Bytes [count, side, side, 3] to fill. For a GPU they are pinned, so that their transfer holds up no thread.
    [[nodiscard]] at::Tensor emptyBatch(int64_t count) const;

    /// [count, embedding], on the device, which may still be computing them.
    [[nodiscard]] at::Tensor forward(const at::Tensor &bytes) const;

private:
    std::unique_ptr<const VisionTower> m_tower;
    at::TensorOptions m_options;
    int64_t m_side;
    at::Tensor m_mean;
    at::Tensor m_deviation;
    mutable BatchLimit m_limit;
};

} // namespace taxoscope
