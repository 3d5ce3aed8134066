#include "engine/prompts/methods/methods.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Prompts namePrompts(const Subject &subject)
{
    // VCD's descriptions name the class before each feature, and perhaps in another style.
    static const QRegularExpression aroundFeature(uR"(\A.*?, which (has|is) +|\.\s*\z)"_s);
    const QString plain = u"Here is a photo of the %1."_s.arg(subject.name());
    QStringList texts;
    for (QString feature : subject.descriptionTexts())
        texts.append(u"%1 %2 has %3."_s.arg(plain, subject.name(), feature.remove(aroundFeature)));
    return {texts.isEmpty() ? QStringList(plain) : texts};
}

} // namespace

Method namesMethod()
{
    return {u"names"_s, namePrompts, vcdMethod().questions, Method::Described::Optionally, {u"vcd"_s}};
}

} // namespace taxoscope
