#include "engine/encoder/towers/transformer.h"

namespace taxoscope {
namespace {

at::Tensor pickTokens(const at::Tensor &x, const at::Tensor &tokens)
{
    return x.gather(1, tokens.view({-1, 1, 1}).expand({-1, 1, x.size(2)})).squeeze(1);
}

} // namespace

Transformer::Transformer(const Weights &weights, const TransformerShape &shape, bool causal, const Backend &backend)
    : m_attend(backend.attention)
    , m_heads(shape.heads)
    , m_causal(causal)
{
    for (int index = 0; index < shape.layers; ++index) {
        const Weights layer = weights / "layers" / std::to_string(index);
        const Weights attention = layer / "self_attn";
        m_layers.push_back({
            backend.makeProjection(ProjectionSpec::load(attention / "qkv_proj", shape.width, 3 * shape.width)
                                       .after(LayerNorm::load(layer / "layer_norm1", shape))),
            backend.makeProjection(ProjectionSpec::load(attention / "out_proj", shape.width, shape.width)),
            Mlp(layer / "mlp", LayerNorm::load(layer / "layer_norm2", shape), shape, backend),
        });
    }
}

at::Tensor Transformer::forward(at::Tensor x, const at::Tensor &pooled) const
{
    for (const Block &block : m_layers) {
        const std::vector<at::Tensor> qkv = (*block.qkvProj)(x).chunk(3, 2);
        at::Tensor attended = m_attend(qkv[0], qkv[1], qkv[2], m_heads, m_causal);
        if (pooled.defined() && &block == &m_layers.back()) {
            attended = pickTokens(attended, pooled);
            x = pickTokens(x, pooled);
        }
        x = block.mlp.forward((*block.outProj)(attended, x));
    }
    return x;
}

} // namespace taxoscope
