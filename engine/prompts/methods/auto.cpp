#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Bare names: with the default model, no template does better.
Prompts bareNames(const Subject &subject)
{
    if (subject.choice->nameStyle != NameStyle::Label)
        return {{subject.name()}};
    const Taxon &taxon = subject.hierarchy->node(subject.leaf);
    QStringList names{taxon.displayName()};
    if (const QString common = taxon.commonNames.value(u"en"_s, taxon.name);
        !names.contains(common, Qt::CaseInsensitive))
        names.append(common);
    return {names};
}

} // namespace

Method autoMethod()
{
    return {u"auto"_s, bareNames};
}

} // namespace taxoscope
