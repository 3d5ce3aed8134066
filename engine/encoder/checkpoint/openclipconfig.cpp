#include "engine/encoder/checkpoint/configparsing.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Hands out settings and notes which were read, since any other that is switched on changes the architecture.
class Settings
{
public:
    explicit Settings(Json json)
        : m_json(json.is_null() ? Json::object() : std::move(json))
    {
    }

    template<typename T>
    T take(const char *key, const T &fallback)
    {
        const T value = m_json.value(key, Json()).is_null() ? fallback : m_json.at(key).get<T>();
        m_json.erase(key);
        return value;
    }

    Settings section(const char *key) { return Settings(take(key, Json())); }

    void expect(const char *key, const Json &wanted, const Json &fallback)
    {
        require(take(key, fallback) == wanted, key);
    }
    void expect(const char *key, const Json &wanted) { expect(key, wanted, wanted); }

    void finish(std::initializer_list<const char *> harmless = {})
    {
        for (const char *key : harmless)
            m_json.erase(key);
        for (const auto &[key, value] : m_json.items())
            require(value.empty() || value == false || value == 0, key);
    }

private:
    Json m_json;
};

int mlpWidthOf(Settings &tower, int width, double ratio = 4)
{
    return static_cast<int>(width * tower.take("mlp_ratio", ratio));
}

TransformerShape nativeShape(Settings &tower, int width, int heads, bool quickGelu)
{
    const bool tanh = tower.section("act_kwargs").take<std::string>("approximate", "none") == "tanh";
    const Activation gelu = tanh ? Activation::GeluTanh : Activation::Gelu;
    return {tower.take("layers", 12),
            width,
            heads,
            mlpWidthOf(tower, width),
            quickGelu ? Activation::QuickGelu : gelu,
            tower.section("norm_kwargs").take("eps", 1e-5F)};
}

void readClipVision(Settings &vision, bool quickGelu, Architecture &architecture)
{
    const int width = vision.take("width", 768);
    const int headWidth = vision.take("head_width", 64);
    require(headWidth > 0, "head_width");
    architecture.vision = nativeShape(vision, width, width / headWidth, quickGelu);
    architecture.patchSize = vision.take("patch_size", 16);
    vision.expect("pool_type", "tok");
    vision.expect("pos_embed_type", "learnable");
}

/// open_clip builds SigLIP's vision tower from a timm model, whose name gives the shape.
void readSiglipVision(Settings &vision, const QString &timmName, Architecture &architecture)
{
    struct Size
    {
        int layers;
        int width;
        int heads;
        double mlpRatio;
    };
    static const std::map<QString, Size> sizes = {
        {u"base"_s, {12, 768, 12, 4}}, {u"large"_s, {24, 1024, 16, 4}}, {u"so400m"_s, {27, 1152, 16, 3.7362}}};
    static const QRegularExpression pattern(uR"(^vit_(base|large|so400m)_patch(\d+)_siglip_\d+$)"_s);
    const QRegularExpressionMatch name = pattern.match(timmName);
    require(name.hasMatch(), "the vision tower " + timmName.toStdString());
    const Size size = sizes.at(name.captured(1));

    Settings timm = vision.section("timm_model_kwargs");
    const int width = timm.take("embed_dim", size.width);
    architecture.vision = {timm.take("depth", size.layers),
                           width,
                           timm.take("num_heads", size.heads),
                           mlpWidthOf(timm, width, size.mlpRatio),
                           Activation::Gelu,
                           1e-6F};
    timm.expect("img_size", architecture.imageSize);
    timm.finish();
    architecture.family = Family::Siglip;
    architecture.patchSize = name.captured(2).toInt();
    vision.expect("timm_pool", "map", "avg");
    vision.expect("timm_proj", "none", "linear");
}

void readText(Settings text, bool quickGelu, Architecture &architecture)
{
    const bool siglip = architecture.family == Family::Siglip;
    const int width = text.take("width", 512);
    architecture.text = nativeShape(text, width, text.take("heads", 8), quickGelu);
    architecture.contextLength = text.take("context_length", 77);
    architecture.vocabularySize = text.take("vocab_size", 49408);
    text.expect("no_causal_mask", siglip, false);
    text.expect("proj_bias", siglip, false);
    text.expect("pool_type", siglip ? "last" : "argmax", "argmax");
    text.expect("proj_type", "linear");
    if (siglip) {
        text.expect("tokenizer_kwargs", {{"clean", "canonicalize"}});
        text.take("hf_tokenizer_name", Json());
    }
    text.finish({"final_ln_after_pool"});
}

Preprocessing preprocessingOf(Settings settings, int imageSize)
{
    const auto mode = settings.take<std::string>("resize_mode", "shortest");
    const auto interpolation = settings.take<std::string>("interpolation", "bicubic");
    require(mode == "shortest" || mode == "squash", "resize_mode");
    Preprocessing result{mode == "squash" ? 0 : imageSize, interpolation != "bilinear", true};
    result.mean = settings.take("mean", result.mean);
    result.deviation = settings.take("std", result.deviation);
    return result;
}

} // namespace

Result<ModelConfig> readOpenClipConfig(const QString &path)
{
    return parseConfig(path, [](const Json &json) -> ModelConfig {
        Settings model(json.at("model_cfg"));
        const bool quickGelu = model.take("quick_gelu", false);
        Architecture architecture;
        architecture.embeddingSize = model.take("embed_dim", 0);

        Settings vision = model.section("vision_cfg");
        architecture.imageSize = vision.take("image_size", 224);
        if (const QString timmName = vision.take("timm_model_name", QString()); !timmName.isEmpty())
            readSiglipVision(vision, timmName, architecture);
        else
            readClipVision(vision, quickGelu, architecture);
        vision.finish({"patch_dropout", "final_ln_after_pool", "timm_model_pretrained", "timm_drop_path"});

        readText(model.section("text_cfg"), quickGelu, architecture);
        model.finish({"custom_text", "init_logit_scale", "init_logit_bias"});
        return {Layout::OpenClip, architecture,
                preprocessingOf(Settings(json.value("preprocess_cfg", Json())), architecture.imageSize)};
    });
}

} // namespace taxoscope
