#include "engine/encoder/towers/texttower.h"

#include <ATen/ops/embedding.h>

namespace taxoscope {

TextTower::TextTower(const Weights &weights, const Architecture &architecture, const Backend &backend)
    : m_encoder(weights / "text_model" / "encoder", architecture.text, architecture.family == Family::Clip, backend)
{
    const Weights model = weights / "text_model";
    const int width = architecture.text.width;
    m_tokenEmbedding =
        model.get("embeddings.token_embedding.weight", {architecture.vocabularySize, width}).to(backend.options);
    m_positionEmbedding =
        model.get("embeddings.position_embedding.weight", {architecture.contextLength, width}).to(backend.options);

    ProjectionSpec head;
    if (architecture.family == Family::Siglip) {
        head = ProjectionSpec::load(model / "head", width, architecture.embeddingSize);
    } else {
        head.weight = weights.get("text_projection.weight", {architecture.embeddingSize, width});
        head.bias = head.weight.new_zeros({architecture.embeddingSize});
    }
    m_head = backend.makeProjection(head.after(LayerNorm::load(model / "final_layer_norm", architecture.text)),
                                    LayerRole::Head);
}

at::Tensor TextTower::forward(const at::Tensor &tokens, const at::Tensor &pooled) const
{
    const at::Tensor x = at::embedding(m_tokenEmbedding, tokens).add_(m_positionEmbedding.narrow(0, 0, tokens.size(1)));
    return (*m_head)(m_encoder.forward(x, pooled));
}

} // namespace taxoscope
