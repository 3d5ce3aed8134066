#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString askForFeatures(const QString &name)
{
    return u"Q: What are useful features for distinguishing a %1 in a photo?\n"
           "A: There are several useful visual features to tell there is a %1 in a photo:\n-"_s.arg(name);
}

QList<Question> vcdQuestions(const Subject &subject)
{
    const QString example = askForFeatures(u"hedgehog"_s)
        + u" a small, rounded body\n- short brown spines with pale tips\n- a pointed snout\n- short legs\n\n"_s;
    return {{u"vcd"_s, example + askForFeatures(subject.name()), Question::Form::Features, 100, 0}};
}

} // namespace

Method vcdMethod()
{
    return {u"vcd"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "An LLM's list of visible features for each class")},
            [](const Subject &subject) { return Prompts{subject.descriptionTexts()}; },
            vcdQuestions,
            Method::Described::Always,
            {u"vcd"_s},
            Ensemble::OfLogProbabilities};
}

} // namespace taxoscope
