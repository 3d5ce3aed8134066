#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Prompts templatePrompts(const Subject &subject)
{
    QStringList texts = subject.choice->domain.isEmpty() ? subject.hierarchy->prompting().templates : QStringList();
    if (texts.isEmpty())
        texts.append(subject.domain().isEmpty() ? u"a photo of a {name}."_s
                                                : u"a photo of a {name}, a type of %1."_s.arg(subject.domain()));
    return {texts.replaceInStrings(u"{name}", subject.name())};
}

} // namespace

Method clipMethod()
{
    return {u"clip"_s, templatePrompts};
}

Method crmMethod()
{
    return {.name = u"crm"_s, .prompts = templatePrompts, .minimizesRisk = true};
}

} // namespace taxoscope
