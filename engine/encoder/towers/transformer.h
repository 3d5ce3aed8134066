#pragma once

#include "engine/encoder/towers/layers.h"

#include <vector>

namespace taxoscope {

/// The stack of pre-norm blocks that every tower shares.
class Transformer
{
public:
    Transformer(const Weights &weights, const TransformerShape &shape, bool causal, const Backend &backend);

    /// Takes [batch, tokens, width]. Given `pooled`, a token index for each batch item, returns those tokens alone as
    /// [batch, width], which spares most of the last block.
    [[nodiscard]] at::Tensor forward(at::Tensor x, const at::Tensor &pooled = {}) const;

private:
    struct Block
    {
        ProjectionPtr qkvProj;
        ProjectionPtr outProj;
        Mlp mlp;
    };

    std::vector<Block> m_layers;
    Attention m_attend;
    int m_heads;
    bool m_causal;
};

} // namespace taxoscope
