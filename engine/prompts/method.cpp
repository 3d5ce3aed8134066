#include "engine/prompts/method.h"

#include "engine/hierarchy/frequencies.h"
#include "engine/hierarchy/latin.h"
#include "engine/prompts/methods/methods.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {

Subject Subject::of(const Hierarchy &hierarchy, const MethodChoice &choice, NodeId leaf)
{
    const Method &method = methodNamed(choice.name);
    Subject subject{&hierarchy, &choice, leaf};
    for (const DescriptionSet &set : choice.descriptions) {
        for (const Description &description : set.byLeaf.value(hierarchy.keyOf(leaf))) {
            if (set.enabled && description.isInForce() && method.takes(set, description))
                subject.descriptions.append(description);
        }
    }
    return subject;
}

QList<Subject> Subject::all(const Hierarchy &hierarchy, const MethodChoice &choice, NodeId top)
{
    QList<Subject> subjects;
    for (const NodeId leaf : hierarchy.leavesBelow(top)) {
        if (hierarchy.node(leaf).isActive)
            subjects.append({&hierarchy, &choice, leaf});
    }
    return subjects;
}

QString Subject::nameOf(NodeId node) const
{
    const Taxon &taxon = hierarchy->node(node);
    switch (choice->nameStyle) {
    case NameStyle::Usual:
        return taxon.englishName();
    case NameStyle::Label:
        return taxon.name;
    case NameStyle::Common:
        return taxon.commonNames.value(u"en"_s, taxon.name);
    case NameStyle::Scientific:
        return taxon.scientificName.isEmpty() ? taxon.name : taxon.scientificName;
    case NameStyle::Frequent:
        return frequentName(*hierarchy, node);
    case NameStyle::WholeLineage:
        break;
    }
    return lineageName(*hierarchy, node);
}

QStringList Subject::templates() const
{
    if (choice->domain.isEmpty() && !hierarchy->prompting().templates.isEmpty())
        return hierarchy->prompting().templates;
    return {domain().isEmpty() ? u"a photo of a {name}."_s : u"a photo of a {name}, a type of %1."_s.arg(domain())};
}

QStringList Subject::descriptionTexts() const
{
    QStringList texts;
    for (const Description &description : descriptions)
        texts.append(description.text);
    return texts;
}

bool Method::takes(const DescriptionSet &set, const Description &description) const
{
    const QString &group = description.group;
    return takes(set.tag) && (blendsParts || group.isEmpty() || group == ownGroup || groups.contains(group));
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
    return *std::ranges::find(methods(), name, &Method::name);
}

} // namespace taxoscope
