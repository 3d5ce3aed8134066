#include "engine/prompts/methods/methods.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Where LP is used alone, a leaf without siblings falls back to AP.
QStringList groupsFor(const Subject &subject)
{
    const Hierarchy &tree = *subject.hierarchy;
    const bool alone = tree.node(tree.node(subject.leaf).parent).children.size() == 1;
    return alone && subject.choice->groups == QStringList{u"lp"_s} ? QStringList{u"lp"_s, u"ap"_s}
                                                                   : subject.choice->groups;
}

QList<Question> comparisons(const Subject &subject)
{
    const Hierarchy &tree = *subject.hierarchy;
    QList<Question> questions;
    for (const NodeId node : tree.path(subject.leaf) | std::views::reverse) {
        for (const NodeId peer : tree.node(tree.node(node).parent).children) {
            if (peer != node) {
                questions.append({node == subject.leaf ? u"lp"_s : u"ap"_s,
                                  u"How does %1 look differently from %2?"_s.arg(subject.name(), subject.nameOf(peer)),
                                  Question::Form::Sentence});
            }
        }
    }
    return questions;
}

QList<Question> genericQuestions(const Subject &subject)
{
    QStringList things;
    for (const NodeId ancestor : subject.hierarchy->path(subject.hierarchy->node(subject.leaf).parent))
        things.prepend(u"%1 (a type of %2)"_s.arg(subject.name(), subject.nameOf(ancestor)));
    QList<Question> questions;
    for (const QString &thing : things.isEmpty() ? QStringList(subject.name()) : things) {
        for (const QString &form : {u"What does %1 look like?"_s, u"Describe a picture of %1."_s,
                                    u"What are the unique characteristics of %1?"_s})
            questions.append({u"g"_s, form.arg(thing)});
    }
    return questions;
}

QList<Question> hapromptsQuestions(const Subject &subject)
{
    const QStringList groups = groupsFor(subject);
    QList<Question> questions = groups == QStringList{u"g"_s} ? QList<Question>() : comparisons(subject);
    questions += genericQuestions(subject);
    questions.removeIf([&](const Question &question) { return !groups.contains(question.group); });
    return questions;
}

/// Leaves out answers from before the class was moved, or about a namesake elsewhere in the tree. If none fits, they
/// were written for another tree, and all are kept.
QList<Description> fittingTheTree(const Subject &subject)
{
    if (std::ranges::all_of(subject.descriptions, &QString::isEmpty, &Description::question))
        return subject.descriptions;
    QHash<QString, QString> groupByQuestion;
    for (const NameStyle style :
         {subject.choice->nameStyle, NameStyle::Label, NameStyle::Common, NameStyle::Scientific}) {
        const MethodChoice choice{.nameStyle = style};
        for (const Question &question : hapromptsQuestions({subject.hierarchy, &choice, subject.leaf}))
            groupByQuestion.insert(question.text.toCaseFolded(), question.group);
    }
    QList<Description> fitting;
    bool someAnswerFits = false;
    for (const Description &description : subject.descriptions) {
        const QString question = description.question.toCaseFolded();
        someAnswerFits = someAnswerFits || groupByQuestion.contains(question);
        if (question.isEmpty() || description.group == ownGroup || groupByQuestion.contains(question))
            fitting.append({description.text, groupByQuestion.value(question, description.group)});
    }
    return someAnswerFits ? fitting : subject.descriptions;
}

Prompts hapromptsPrompts(const Subject &subject)
{
    const QList<Description> descriptions = fittingTheTree(subject);
    const auto textsOf = [&](const QStringList &groups) {
        QStringList texts;
        for (const Description &description : descriptions) {
            if (description.group.isEmpty() || description.group == ownGroup || groups.contains(description.group))
                texts.append(description.text);
        }
        return texts;
    };
    // The published LP files have the fallback in them already.
    const QStringList texts = textsOf(subject.choice->groups);
    return {texts.isEmpty() ? textsOf(groupsFor(subject)) : texts};
}

} // namespace

Method hapromptsMethod()
{
    return {u"haprompts"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                     "An LLM's comparisons of each class with its relatives in the hierarchy")},
            hapromptsPrompts,
            hapromptsQuestions,
            Method::Described::Always,
            questionGroups()};
}

} // namespace taxoscope
