#include "engine/evaluation/presets.h"

#include "engine/prompts/method.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

QList<Variant> variantsOf(Preset preset, MethodChoice base)
{
    QList<Variant> variants;
    const auto vary = [&](auto field, const auto &values) {
        for (const auto &value : values)
            variants.emplaceBack(base).choice.*field = value;
    };
    switch (preset) {
    case Preset::AllMethods:
        vary(&MethodChoice::name, methodNames());
        break;
    case Preset::Ablation:
        base.name = u"haprompts"_s;
        for (const QString &groups : u"lp ap g lp,ap lp,g ap,g lp,ap,g"_s.split(u' '))
            variants.emplaceBack(base).choice.groups = groups.split(u',');
        break;
    case Preset::Ensembles:
        base.name = u"haprompts"_s;
        vary(&MethodChoice::ensemble, std::array{Ensemble::OfEmbeddings, Ensemble::OfLogProbabilities});
        break;
    case Preset::NameStyles:
        vary(&MethodChoice::nameStyle, std::array{NameStyle::Label, NameStyle::Common, NameStyle::Scientific});
        break;
    case Preset::DescriptionSets:
        for (DescriptionSet set : std::as_const(base.descriptions)) {
            set.enabled = true;
            if (methodNamed(base.name).takes(set.tag))
                variants.emplaceBack(base, set.title()).choice.descriptions = {set};
        }
    }
    return variants;
}

} // namespace taxoscope
