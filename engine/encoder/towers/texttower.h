#pragma once

#include "engine/encoder/towers/transformer.h"

namespace taxoscope {

/// CLIP's or SigLIP's text encoder. Immutable, so threads may share it.
class TextTower
{
public:
    TextTower(const Weights &weights, const Architecture &architecture, const Backend &backend);

    /// Token ids [batch, tokens] and the index of the token that stands for each text [batch], to [batch, embedding].
    [[nodiscard]] at::Tensor forward(const at::Tensor &tokens, const at::Tensor &pooled) const;

private:
    at::Tensor m_tokenEmbedding;
    at::Tensor m_positionEmbedding;
    Transformer m_encoder;
    ProjectionPtr m_head;
};

} // namespace taxoscope
