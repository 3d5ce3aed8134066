#include "engine/prompts/methods/methods.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

// The paper sets no limit, but Anthropic demands one.
constexpr int generousTokens = 1000;

Prompts promptsByLevel(const Subject &subject)
{
    QMap<int, QStringList> levels;
    for (const Description &description : subject.descriptions)
        levels[description.level].append(description.text);
    return levels.values();
}

} // namespace

/// HieC and HieT differ only in how their levels were written.
Method hieMethod(const QString &name, Method::Levels levels)
{
    return {.name = name,
            .summary = levels == Method::Levels::ByTree
                ? Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                           "Lists of features, in ever closer comparisons along the hierarchy")}
                : Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                           "Lists of features, in ever closer comparisons among similar classes")},
            .prompts = promptsByLevel,
            .questions = vcdMethod().questions,
            .described = Method::Described::Always,
            .groups = {u"vcd"_s, name},
            .ensemble = Ensemble::OfLogProbabilities,
            .levels = levels};
}

Question hieSummaryQuestion(const QStringList &names)
{
    return {.group = u"summary"_s,
            .text = u"Sum up these categories in one sentence: %1."_s.arg(names.join(u", ")),
            .describesClass = false};
}

Question hieComparisonQuestion(const Subject &subject, const QString &others, int level)
{
    return {
        subject.choice->name,
        u"Q: What are useful features for distinguishing a %1 from %2 in a photo?\nA: -"_s.arg(subject.name(), others),
        Question::Form::Features,
        generousTokens,
        1,
        level};
}

} // namespace taxoscope
