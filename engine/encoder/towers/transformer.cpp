#include "engine/encoder/towers/transformer.h"

#include <ATen/Parallel.h>

#include <future>
#include <thread>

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
    const auto load = [&](int index) -> Block {
        at::init_num_threads();
        const Weights layer = weights / "layers" / std::to_string(index);
        const Weights attention = layer / "self_attn";
        return {
            backend.makeProjection(ProjectionSpec::load(attention / "qkv_proj", shape.width, 3 * shape.width)
                                       .after(LayerNorm::load(layer / "layer_norm1", shape)),
                                   LayerRole::Body),
            backend.makeProjection(ProjectionSpec::load(attention / "out_proj", shape.width, shape.width),
                                   LayerRole::Body),
            Mlp(layer / "mlp", LayerNorm::load(layer / "layer_norm2", shape), shape, backend, LayerRole::Body),
        };
    };
    // Few at a time, since each holds its weights in float32 until they are packed.
    const int together = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 4);
    for (int first = 0; first < shape.layers; first += together) {
        std::vector<std::future<Block>> loading;
        for (int index = first; index < std::min(first + together, shape.layers); ++index)
            loading.push_back(std::async(std::launch::async | std::launch::deferred, load, index));
        for (std::future<Block> &block : loading)
            m_layers.push_back(block.get());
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
