#include "engine/evaluation/presets.h"

#include "engine/prompts/method.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {

namespace {

/// Where it has none, the style would only repeat the labels' figures.
bool hasNames(const Hierarchy &hierarchy, NameStyle style)
{
    return style == NameStyle::Usual || std::ranges::any_of(hierarchy.leaves(), [&](NodeId leaf) {
               return style == NameStyle::Common ? hierarchy.node(leaf).commonNames.contains(u"en"_s)
                                                 : !hierarchy.node(leaf).scientificName.isEmpty();
           });
}

} // namespace

QList<Variant> variantsOf(Preset preset, MethodChoice base, const Hierarchy &hierarchy)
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
        vary(&MethodChoice::nameStyle,
             std::array{NameStyle::Usual, NameStyle::Common, NameStyle::Scientific, NameStyle::Frequent});
        variants.first().remark = Tr::tr("usual names");
        variants.removeIf([&](const Variant &variant) { return !hasNames(hierarchy, variant.choice.nameStyle); });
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
