#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Prompts templatePrompts(const Subject &subject)
{
    return {subject.templates().replaceInStrings(u"{name}", subject.name())};
}

} // namespace

Method clipMethod()
{
    return {
        u"clip"_s,
        Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Each name in the hierarchy's templates, such as “a photo of a …”")},
        templatePrompts};
}

Method crmMethod()
{
    return {.name = u"crm"_s,
            .summary = Phrase{QT_TRANSLATE_NOOP(
                "taxoscope::Tr", "As clip, but chooses the class with the least expected distance from the truth")},
            .prompts = templatePrompts,
            .minimizesRisk = true};
}

} // namespace taxoscope
