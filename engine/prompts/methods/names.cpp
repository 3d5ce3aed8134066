#include "engine/prompts/methods/methods.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString plainPrompt(const Subject &subject)
{
    return u"Here is a photo of the %1."_s.arg(subject.name());
}

QString withFeature(const Subject &subject, const QString &description)
{
    // VCD's descriptions name the class before each feature, and perhaps in another style.
    static const QRegularExpression aroundFeature(uR"(\A.*?, which (has|is) +|\.\s*\z)"_s);
    return u"%1 %2 has %3."_s.arg(plainPrompt(subject), subject.name(), QString(description).remove(aroundFeature));
}

Prompts namePrompts(const Subject &subject)
{
    QStringList texts;
    for (const Description &description : subject.descriptions)
        texts.append(withFeature(subject, description.text));
    return {texts.isEmpty() ? QStringList(plainPrompt(subject)) : texts};
}

} // namespace

Method namesMethod()
{
    return {.name = u"names"_s,
            .summary = Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                                "“Here is a photo of the …”, with or without an LLM's features")},
            .prompts = namePrompts,
            .questions = vcdMethod().questions,
            .described = Method::Described::Optionally,
            .groups = {u"vcd"_s},
            .phrase = withFeature};
}

} // namespace taxoscope
