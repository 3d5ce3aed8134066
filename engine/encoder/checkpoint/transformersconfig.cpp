#include "engine/encoder/checkpoint/configparsing.h"

#include <map>

namespace taxoscope {
namespace {

/// A file leaves out whatever equals these defaults of Transformers.
Json defaultsFor(Family family)
{
    const bool clip = family == Family::Clip;
    Json vision = {{"num_hidden_layers", 12},
                   {"hidden_size", 768},
                   {"num_attention_heads", 12},
                   {"intermediate_size", 3072},
                   {"hidden_act", clip ? "quick_gelu" : "gelu_pytorch_tanh"},
                   {"layer_norm_eps", clip ? 1e-5 : 1e-6}};
    Json text = vision;
    vision.update({{"image_size", 224}, {"patch_size", clip ? 32 : 16}});
    text.update({{"max_position_embeddings", clip ? 77 : 64}, {"vocab_size", clip ? 49408 : 32000}});
    if (clip)
        text.update({{"hidden_size", 512}, {"num_attention_heads", 8}, {"intermediate_size", 2048}});
    return {{"vision_config", vision}, {"text_config", text}};
}

Json towerSettings(const Json &config, Family family, const std::string &key)
{
    Json settings = defaultsFor(family).at(key);
    for (const std::string &source : {key, key + "_dict"}) {
        if (config.contains(source) && config.at(source).is_object())
            settings.update(config.at(source));
    }
    return settings;
}

TransformerShape shapeOf(const Json &tower)
{
    static const std::map<std::string, Activation> activations = {{"gelu", Activation::Gelu},
                                                                  {"gelu_new", Activation::GeluTanh},
                                                                  {"gelu_pytorch_tanh", Activation::GeluTanh},
                                                                  {"quick_gelu", Activation::QuickGelu}};
    const std::string activation = tower.at("hidden_act");
    require(activations.contains(activation), "the activation " + activation);
    return {tower.at("num_hidden_layers"), tower.at("hidden_size"),    tower.at("num_attention_heads"),
            tower.at("intermediate_size"), activations.at(activation), tower.at("layer_norm_eps")};
}

Architecture architectureOf(const Json &config)
{
    const std::string type = config.at("model_type");
    require(type == "clip" || type == "siglip", "the model type " + type);
    const Family family = type == "clip" ? Family::Clip : Family::Siglip;
    const Json vision = towerSettings(config, family, "vision_config");
    const Json text = towerSettings(config, family, "text_config");
    return {family,
            shapeOf(vision),
            shapeOf(text),
            vision.at("image_size"),
            vision.at("patch_size"),
            text.at("max_position_embeddings"),
            text.at("vocab_size"),
            family == Family::Clip ? config.value("projection_dim", 512) : vision.at("hidden_size").get<int>()};
}

bool isSquareOf(const Json &size, int side)
{
    return size == side || (size.is_object() && size.value("height", 0) == side && size.value("width", 0) == side);
}

Preprocessing preprocessingOf(const Json &processor, const Architecture &architecture)
{
    constexpr int bilinear = 2;
    constexpr int bicubic = 3;
    Preprocessing result;
    if (architecture.family == Family::Siglip)
        result.mean = result.deviation = {0.5F, 0.5F, 0.5F};
    result.mean = processor.value("image_mean", result.mean);
    result.deviation = processor.value("image_std", result.deviation);
    for (const char *step : {"do_resize", "do_rescale", "do_normalize"})
        require(processor.value(step, true), step);
    require(std::abs((processor.value("rescale_factor", 1 / 255.) * 255) - 1) < 1e-4, "rescale_factor");

    const int resample = processor.value("resample", bicubic);
    require(resample == bilinear || resample == bicubic, "resample");
    result.bicubic = resample == bicubic;

    const Json size = processor.value("size", Json(224));
    if (architecture.family == Family::Clip && (size.is_number() || size.contains("shortest_edge"))) {
        result.shortSide = size.is_number() ? size : size.at("shortest_edge");
        require(processor.value("do_center_crop", true)
                    && isSquareOf(processor.value("crop_size", Json(224)), architecture.imageSize),
                "crop_size");
    } else {
        require(isSquareOf(size, architecture.imageSize), "size");
    }
    return result;
}

} // namespace

Result<ModelConfig> readTransformersConfig(const QString &configPath, const QString &processorPath)
{
    return readJsonFile(processorPath).and_then([&](const Json &processor) {
        return parseConfig(configPath, [&](const Json &config) -> ModelConfig {
            const Architecture architecture = architectureOf(config);
            return {Layout::Transformers, architecture,
                    preprocessingOf(processor.value("image_processor", processor), architecture)};
        });
    });
}

} // namespace taxoscope
