#include "engine/encoder/catalogue.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {

const std::vector<CatalogueModel> &modelCatalogue()
{
    static const std::vector<CatalogueModel> models = {
        {u"siglip-b16"_s, u"SigLIP B/16"_s, u"google/siglip-base-patch16-224"_s,
         Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Accurate for its size, and quick on a laptop. 0.8 GB.")}},
        {u"bioclip-2"_s, u"BioCLIP 2"_s, u"imageomics/bioclip-2"_s,
         Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Trained on photos of organisms. Large and slower. 1.7 GB.")}, true},
        {u"clip-l14-336"_s, u"CLIP L/14@336"_s, u"timm/vit_large_patch14_clip_336.openai"_s,
         Phrase{QT_TRANSLATE_NOOP(
             "taxoscope::Tr", "OpenAI's model, used by the paper on better mistakes. Slow without a GPU. 1.7 GB.")}},
        {u"openclip-b32"_s, u"OpenCLIP B/32"_s, u"timm/vit_base_patch32_clip_224.laion400m_e32"_s,
         Phrase{QT_TRANSLATE_NOOP(
             "taxoscope::Tr", "Trained on LAION-400M, used by the paper on scientific names. The quickest. 0.6 GB.")}},
        {u"openclip-l14"_s, u"OpenCLIP L/14"_s, u"timm/vit_large_patch14_clip_224.laion400m_e32"_s,
         Phrase{QT_TRANSLATE_NOOP(
             "taxoscope::Tr",
             "Trained on LAION-400M, used by the paper on scientific names. Large and slower. 1.7 GB.")}},
    };
    return models;
}

const CatalogueModel *findInCatalogue(const QString &model)
{
    const auto found = std::ranges::find_if(modelCatalogue(), [&](const CatalogueModel &known) {
        return known.name == model || known.repository == model;
    });
    return found == modelCatalogue().end() ? nullptr : &*found;
}

} // namespace taxoscope
