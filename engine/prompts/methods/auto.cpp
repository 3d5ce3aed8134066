#include "engine/hierarchy/category.h"
#include "engine/hierarchy/latin.h"
#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QStringList bareNames(const Subject &subject)
{
    if (subject.choice->nameStyle != NameStyle::Usual)
        return {subject.name()};
    if (subject.choice->modelKnowsLineages)
        return {u"a photo of %1."_s.arg(lineageName(*subject.hierarchy, subject.leaf))};
    const Taxon &taxon = subject.hierarchy->node(subject.leaf);
    QStringList names{taxon.englishName()};
    if (const QString common = taxon.commonNames.value(u"en"_s, taxon.name);
        !names.contains(common, Qt::CaseInsensitive))
        names.append(common);
    // Captions name plants in Latin about as often.
    if (!taxon.hasOnlyLatin() && !taxon.scientificName.isEmpty() && isPlant(*subject.hierarchy, subject.leaf))
        names.append(taxon.scientificName);
    return names;
}

/// A description that does not name its class costs the class accuracy.
QString withName(const Subject &subject, const QString &description)
{
    const QString name = subject.name();
    return description.contains(name.section(u' ', -1), Qt::CaseInsensitive) ? description
                                                                             : name + u", "_s + description;
}

/// In the order of `BlendParts`.
Prompts partsOf(const Subject &subject)
{
    const MethodChoice &choice = *subject.choice;
    Prompts parts{bareNames(subject), {}, {}, {}};
    if (choice.blend.templates > 0)
        parts[1].append(subject.templates().first().replace(u"{name}"_s, subject.name()));
    for (const Description &description : choice.blend.descriptions > 0 ? subject.descriptions : QList<Description>()) {
        // Field marks use common names, which would hide what Latin names alone achieve.
        if (choice.nameStyle != NameStyle::Scientific || description.group != marksGroup)
            parts[description.group == ownGroup ? 3 : 2].append(withName(subject, description.text));
    }
    return parts;
}

QList<Question> askForFieldMarks(const Subject &subject)
{
    const QString thing =
        subject.domain().isEmpty() ? subject.name() : u"%1 (%2)"_s.arg(subject.name(), subject.domain());
    return {{marksGroup,
             u"List three things that can be seen in a photo of a %1 and that tell it from its look-alikes.\n\n"
             "Write each as a short phrase on a line that starts with a dash."_s.arg(thing),
             Question::Form::Features, 120, 0}};
}

} // namespace

Question freeQuestion(const Subject &subject, const QString &typed)
{
    return {ownGroup,
            u"About the %1: %2\n\nAnswer in one sentence that names it."_s.arg(subject.name(), typed.trimmed())};
}

Question differenceQuestion(const Subject &subject, NodeId other)
{
    return {
        ownGroup,
        u"What can be seen in a photo of a %1 that tells it from a %2?\n\nAnswer in one short sentence that starts with \"%1\", describes only that, and does not mention the other."_s
            .arg(subject.name(), subject.nameOf(other)),
        Question::Form::Sentence};
}

Method autoMethod()
{
    return {.name = u"auto"_s,
            .summary =
                Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Bare names, refined by whatever descriptions there are")},
            .prompts = partsOf,
            .questions = askForFieldMarks,
            .described = Method::Described::Optionally,
            .groups = {marksGroup},
            .blendsParts = true,
            .phrase = withName};
}

} // namespace taxoscope
