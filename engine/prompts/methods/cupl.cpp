#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QList<Question> cuplQuestions(const Subject &subject)
{
    constexpr int samples = 10;
    const QString thing = u"the %1 %2"_s.arg(subject.domain(), subject.name()).simplified();
    QList<Question> questions;
    for (const QString &form :
         {u"Describe what %1 looks like."_s, u"Describe %1."_s, u"What are the identifying characteristics of %1?"_s})
        questions += QList<Question>(samples, {u"cupl"_s, form.arg(thing), Question::Form::Sentence, 50, 0.99});
    return questions;
}

} // namespace

Method cuplMethod()
{
    return {u"cupl"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "An LLM's answers to general questions about each class")},
            [](const Subject &subject) { return Prompts{subject.descriptionTexts()}; },
            cuplQuestions,
            Method::Described::Always,
            {u"cupl"_s}};
}

} // namespace taxoscope
