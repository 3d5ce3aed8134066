#include "engine/encoder/checkpoint/tensornames.h"

#include <ATen/ops/cat.h>
#include <QStringList>

#include <algorithm>
#include <span>

namespace taxoscope {
namespace {

/// Replaces part of a name. Several replacements name tensors that are joined.
struct Renaming
{
    QStringView part;
    std::vector<QStringView> replacements;
};

using Renamings = std::vector<Renaming>;

Renamings transformersNames()
{
    return {
        {u"head.attention.qkv_proj.", {u"head.attention.in_proj_"}},
        {u"qkv_proj", {u"q_proj", u"k_proj", u"v_proj"}},
    };
}

Renamings timmVisionNames()
{
    return {
        {u"vision_model.", {u"visual.trunk."}},
        {u"embeddings.patch_embedding", {u"patch_embed.proj"}},
        {u"embeddings.position_embedding.weight", {u"pos_embed"}},
        {u"encoder.layers", {u"blocks"}},
        {u"layer_norm", {u"norm"}},
        {u"self_attn.qkv_proj", {u"attn.qkv"}},
        {u"self_attn.out_proj", {u"attn.proj"}},
        {u"post_layernorm", {u"norm"}},
        {u"head.", {u"attn_pool."}},
        {u"probe", {u"latent"}},
        {u"layernorm", {u"norm"}},
        {u"attention.out_proj", {u"proj"}},
        {u"attention.qkv_proj", {u"q", u"kv"}},
    };
}

Renamings openClipNames(QStringView textPrefix)
{
    return {
        {u"text_projection.weight", {u"text_model.text_projection"}},
        {u"visual_projection.weight", {u"visual.proj"}},
        {u"text_model.head", {u"text_model.text_projection"}},
        {u"text_model.", {textPrefix}},
        {u"vision_model.", {u"visual."}},
        {u"embeddings.", {u""}},
        {u"patch_embedding", {u"conv1"}},
        {u"position_embedding.weight", {u"positional_embedding"}},
        {u"pre_layrnorm", {u"ln_pre"}},
        {u"post_layernorm", {u"ln_post"}},
        {u"final_layer_norm", {u"ln_final"}},
        {u"encoder.layers", {u"transformer.resblocks"}},
        {u"layer_norm", {u"ln_"}},
        {u"self_attn", {u"attn"}},
        {u"qkv_proj.", {u"in_proj_"}},
        {u"fc1", {u"c_fc"}},
        {u"fc2", {u"c_proj"}},
    };
}

QStringList rename(const std::string &name, const Renamings &renamings)
{
    QStringList names{QString::fromStdString(name)};
    for (const Renaming &renaming : renamings) {
        if (!names.first().contains(renaming.part))
            continue;
        const QString original = names.takeFirst();
        for (const QStringView replacement : renaming.replacements)
            names.append(QString(original).replace(renaming.part.toString(), replacement.toString()));
    }
    return names;
}

std::vector<int64_t> withoutOnes(at::IntArrayRef shape)
{
    std::vector<int64_t> sizes = shape.vec();
    std::erase(sizes, 1);
    return sizes;
}

} // namespace

Weights weightsOf(SafetensorsFile file, const ModelConfig &config)
{
    const bool openClip = config.layout == Layout::OpenClip;
    const Renamings names =
        openClip ? openClipNames(file.contains("text.ln_final.weight") ? u"text." : u"") : transformersNames();
    const Renamings visionNames = openClip && config.architecture.family == Family::Siglip ? timmVisionNames() : names;

    return Weights([=, file = std::move(file)](const std::string &name, at::IntArrayRef shape) {
        std::vector<at::Tensor> parts;
        for (const QString &stored : rename(name, name.starts_with("vision_model") ? visionNames : names))
            parts.push_back(file.read(stored.toStdString()));
        at::Tensor tensor = parts.size() == 1 ? parts.front() : at::cat(parts);
        if (openClip && (name == "text_projection.weight" || name == "visual_projection.weight"))
            tensor = tensor.t().contiguous(); // open_clip multiplies these from the right
        if (withoutOnes(tensor.sizes()) != withoutOnes(shape))
            throw std::runtime_error(name + " has another shape than the configuration says");
        return tensor.view(shape);
    });
}

} // namespace taxoscope
