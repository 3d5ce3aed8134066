#include "engine/encoder/checkpoint/configparsing.h"

#include <algorithm>

namespace taxoscope {
namespace {

void check(const ModelConfig &config)
{
    const Architecture &model = config.architecture;
    for (const TransformerShape &shape : {model.vision, model.text}) {
        require(shape.layers > 0 && shape.width > 0 && shape.mlpWidth > 0 && shape.heads > 0
                    && shape.width % shape.heads == 0,
                "the size of a tower");
    }
    constexpr int largestImage = 2048;
    require(model.patchSize > 0 && model.imageSize >= model.patchSize && model.imageSize <= largestImage,
            "the image size");
    require(model.contextLength > 2 && model.vocabularySize > 0 && model.embeddingSize > 0, "the size of a text");
    const int shortSide = config.preprocessing.shortSide;
    require(shortSide == 0 || (shortSide >= model.imageSize && shortSide <= largestImage), "the resize");
    require(std::ranges::min(config.preprocessing.deviation) > 0, "the normalisation");
}

} // namespace

void require(bool supported, const std::string &setting)
{
    if (!supported)
        throw std::invalid_argument(setting);
}

Result<ModelConfig> parseConfig(const QString &path, const std::function<ModelConfig(const Json &)> &parse)
{
    return readJsonFile(path).and_then([&](const Json &json) -> Result<ModelConfig> {
        QString cause;
        try {
            const ModelConfig config = parse(json);
            check(config);
            return config;
        } catch (const Json::exception &error) {
            cause = describe(error);
        } catch (const std::invalid_argument &error) {
            cause = describe(error);
        }
        return failure(Tr::tr("%1 describes a model that Taxoscope cannot run (%2); choose a CLIP or SigLIP model with "
                              "a plain vision transformer.")
                           .arg(path, cause));
    });
}

} // namespace taxoscope
