#pragma once

#include "engine/encoder/towers/layers.h"

namespace taxoscope {

/// CLIP's or SigLIP's image encoder. Immutable, so threads may share it.
class VisionTower
{
public:
    static std::unique_ptr<const VisionTower> load(const Weights &weights, const Architecture &architecture,
                                                   const Backend &backend);
    virtual ~VisionTower() = default;

    /// Normalised pixels [batch, height, width, 3] to [batch, embedding].
    [[nodiscard]] virtual at::Tensor forward(const at::Tensor &pixels) const = 0;
};

} // namespace taxoscope
