#include "engine/encoder/towers/visiontower.h"

#include "engine/encoder/towers/transformer.h"

#include <ATen/ops/cat.h>

namespace taxoscope {
namespace {

/// Cuts pictures into patches and embeds each, with its position.
class PatchEmbedding
{
public:
    PatchEmbedding(const Weights &weights, const Architecture &architecture, const Backend &backend)
        : m_patchSize(architecture.patchSize)
        , m_grid(architecture.imageSize / architecture.patchSize)
    {
        const int width = architecture.vision.width;
        const bool isClip = architecture.family == Family::Clip;
        const at::Tensor kernel = weights.get("patch_embedding.weight", {width, 3, m_patchSize, m_patchSize});
        const at::Tensor bias = isClip ? kernel.new_zeros({width}) : weights.get("patch_embedding.bias", {width});
        m_patchEmbedding = backend.makeProjection({kernel.permute({0, 2, 3, 1}).flatten(1), bias}, LayerRole::Patches);
        m_positionEmbedding =
            weights.get("position_embedding.weight", {(m_grid * m_grid) + (isClip ? 1 : 0), width}).to(backend.options);
        if (isClip)
            m_classEmbedding = weights.get("class_embedding", {width}).to(backend.options);
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor &pixels) const
    {
        const int64_t batch = pixels.size(0);
        const int64_t covered = m_grid * m_patchSize;
        const at::Tensor patches = pixels.narrow(1, 0, covered)
                                       .narrow(2, 0, covered)
                                       .reshape({batch, m_grid, m_patchSize, m_grid, m_patchSize * 3})
                                       .transpose(2, 3)
                                       .reshape({batch, m_grid * m_grid, -1});
        at::Tensor x = (*m_patchEmbedding)(patches); // [batch, patches, width]
        if (m_classEmbedding.defined())
            x = at::cat({m_classEmbedding.expand({batch, 1, -1}), x}, 1);
        return x.add_(m_positionEmbedding);
    }

private:
    int64_t m_patchSize;
    int64_t m_grid;
    ProjectionPtr m_patchEmbedding;
    at::Tensor m_classEmbedding;
    at::Tensor m_positionEmbedding;
};

/// The class token stands for the picture.
class ClipVisionTower final : public VisionTower
{
public:
    ClipVisionTower(const Weights &weights, const Architecture &architecture, const Backend &backend)
        : m_embeddings(weights / "vision_model.embeddings", architecture, backend)
        , m_preLayerNorm(
              LayerNorm::load(weights / "vision_model.pre_layrnorm", architecture.vision).to(backend.options))
        , m_encoder(weights / "vision_model.encoder", architecture.vision, false, backend)
    {
        const at::Tensor weight =
            weights.get("visual_projection.weight", {architecture.embeddingSize, architecture.vision.width});
        m_visualProjection =
            backend.makeProjection({weight, weight.new_zeros({architecture.embeddingSize}),
                                    LayerNorm::load(weights / "vision_model.post_layernorm", architecture.vision)},
                                   LayerRole::Head);
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor &pixels) const override
    {
        const at::Tensor classToken = pixels.new_zeros({pixels.size(0)}, at::kLong);
        return (*m_visualProjection)(
            m_encoder.forward(m_preLayerNorm.forward(m_embeddings.forward(pixels)), classToken));
    }

private:
    PatchEmbedding m_embeddings;
    LayerNorm m_preLayerNorm;
    Transformer m_encoder;
    ProjectionPtr m_visualProjection;
};

/// A learnt probe attends to all patches.
class SiglipVisionTower final : public VisionTower
{
public:
    SiglipVisionTower(const Weights &model, const Architecture &architecture, const Backend &backend)
        : m_embeddings(model / "embeddings", architecture, backend)
        , m_encoder(model / "encoder", architecture.vision, false, backend)
        , m_mlp(model / "head.mlp", LayerNorm::load(model / "head.layernorm", architecture.vision), architecture.vision,
                backend, LayerRole::Head)
        , m_heads(architecture.vision.heads)
    {
        const int width = architecture.vision.width;
        const auto qkv = ProjectionSpec::load(model / "head.attention.qkv_proj", width, 3 * width);
        const at::Tensor probe = model.get("head.probe", {1, 1, width});
        m_query = probe.matmul(qkv.weight.slice(0, 0, width).t()).add(qkv.bias.slice(0, 0, width)).to(backend.options);
        m_kvProj = backend.makeProjection({qkv.weight.slice(0, width), qkv.bias.slice(0, width),
                                           LayerNorm::load(model / "post_layernorm", architecture.vision)},
                                          LayerRole::Body);
        m_outProj = backend.makeProjection(ProjectionSpec::load(model / "head.attention.out_proj", width, width),
                                           LayerRole::Head);
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor &pixels) const override
    {
        const std::vector<at::Tensor> kv = (*m_kvProj)(m_encoder.forward(m_embeddings.forward(pixels))).chunk(2, 2);
        const at::Tensor pooled = attend(m_query.expand({pixels.size(0), 1, -1}), kv[0], kv[1], m_heads, false);
        return m_mlp.forward((*m_outProj)(pooled.squeeze(1)));
    }

private:
    PatchEmbedding m_embeddings;
    Transformer m_encoder;
    at::Tensor m_query;
    ProjectionPtr m_kvProj;
    ProjectionPtr m_outProj;
    Mlp m_mlp;
    int m_heads;
};

} // namespace

std::unique_ptr<const VisionTower> VisionTower::load(const Weights &weights, const Architecture &architecture,
                                                     const Backend &backend)
{
    if (architecture.family == Family::Siglip)
        return std::make_unique<SiglipVisionTower>(weights / "vision_model", architecture, backend);
    return std::make_unique<ClipVisionTower>(weights, architecture, backend);
}

} // namespace taxoscope
