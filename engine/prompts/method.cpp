#include "engine/prompts/method.h"

#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

QString Subject::nameOf(NodeId node) const
{
    const Taxon &taxon = hierarchy->node(node);
    if (choice->nameStyle == NameStyle::Common)
        return taxon.commonNames.value(u"en"_s, taxon.name);
    return choice->nameStyle == NameStyle::Scientific && !taxon.scientificName.isEmpty() ? taxon.scientificName
                                                                                         : taxon.name;
}

QStringList Subject::descriptionTexts() const
{
    QStringList texts;
    for (const Description &description : descriptions)
        texts.append(description.text);
    return texts;
}

const std::vector<Method> &methods()
{
    static const std::vector<Method> all = {
        autoMethod(),
        namesMethod(),
        clipMethod(),
        crmMethod(),
        cuplMethod(),
        vcdMethod(),
        hieMethod(u"hiec"_s, Method::Levels::ByClusters),
        hieMethod(u"hiet"_s, Method::Levels::ByTree),
        hapromptsMethod(),
    };
    return all;
}

QStringList methodNames()
{
    QStringList names;
    for (const Method &method : methods())
        names.append(method.name);
    return names;
}

const Method &methodNamed(const QString &name)
{
    return methods().at(static_cast<std::size_t>(methodNames().indexOf(name)));
}

} // namespace taxoscope
