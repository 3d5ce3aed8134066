#include "engine/describing/questionbatch.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr qsizetype bundleSize = 40;
constexpr int tokensPerBundledAnswer = 90;

/// HieC and HieT may ask the same thing for different levels of their own.
QString keyOf(const QString &question, const QString &group, int level)
{
    return question.toCaseFolded() + (level > 0 ? group + QString::number(level) : QString());
}

/// A last line that the token limit cut off is no whole feature or answer.
QString wholeLines(const LlmAnswer &answer)
{
    return answer.end == LlmAnswer::End::OutOfTokens && answer.text.contains(u'\n') ? answer.text.section(u'\n', 0, -2)
                                                                                    : answer.text;
}

} // namespace

PosedQuestion PosedQuestion::about(const Subject &subject, const Question &question)
{
    return {subject.leaf, subject.hierarchy->node(subject.leaf).name, subject.name(), question};
}

QList<PosedQuestion> questionsAbout(const QList<Subject> &classes)
{
    QList<PosedQuestion> questions;
    for (const Subject &subject : classes) {
        for (const Question &question : methodNamed(subject.choice->name).questions(subject))
            questions.append(PosedQuestion::about(subject, question));
    }
    return questions;
}

QList<PosedQuestion> unanswered(const QList<PosedQuestion> &questions, const DescriptionsByName &known)
{
    QHash<QString, int> unclaimed; // counted, since some questions are asked many times
    for (const QList<Description> &descriptions : known) {
        for (const Description &description : descriptions)
            ++unclaimed[keyOf(description.question, description.group, description.level)];
    }
    QList<PosedQuestion> open;
    for (const PosedQuestion &posed : questions) {
        if (--unclaimed[keyOf(posed.question.text, posed.question.group, posed.question.level)] < 0)
            open.append(posed);
    }
    return open;
}

LlmRequest requestFor(const Bundle &bundle, bool stopsInNumbers)
{
    const Question &first = bundle.first().question;
    if (bundle.size() == 1) {
        // Otherwise the sentence is cut here, since a server would stop at "St. Bernard", or within the model's
        // thoughts.
        const bool stops = stopsInNumbers && first.form == Question::Form::Sentence;
        return {first.text, first.maxTokens, first.temperature, stops ? QStringList{u"."_s} : QStringList()};
    }
    QString prompt =
        u"Answer each question in one sentence that names its subject and says what can be seen in a photo. "
        "Write one line for each, starting with the question's number.\n"_s;
    for (const auto &[index, posed] : std::views::enumerate(bundle))
        prompt += u"\n%1. %2"_s.arg(QString::number(index + 1), posed.question.text.simplified());
    return {prompt, static_cast<int>(bundle.size()) * tokensPerBundledAnswer, first.temperature};
}

QMap<qsizetype, QString> splitAnswer(const LlmAnswer &answer, const Bundle &bundle)
{
    if (bundle.size() == 1)
        return {{0, bundle.first().question.form == Question::Form::Features ? wholeLines(answer) : answer.text}};
    static const QRegularExpression numbered(uR"((?ms)^[#\h]*(\d+)[.):]\s(.*?)(?=^[#\h]*\d+[.):]\s|\z))"_s);
    QMap<qsizetype, QString> answers;
    for (const QRegularExpressionMatch &match : numbered.globalMatch(wholeLines(answer).remove(u"**"_s))) {
        const qsizetype index = match.captured(1).toInt() - 1;
        answers.insert(index, match.captured(2).remove(bundle.value(index).question.text).simplified());
    }
    return answers;
}

QuestionBatch QuestionBatch::of(const QList<PosedQuestion> &questions, bool economical)
{
    // Lists of features have a form of their own.
    const auto goesAlone = [&](const PosedQuestion &posed) {
        return !economical || posed.question.form == Question::Form::Features;
    };
    QList<Bundle> bundles;
    for (const PosedQuestion &posed : questions) {
        if (bundles.isEmpty() || bundles.last().size() == bundleSize || goesAlone(posed)
            || goesAlone(bundles.last().first()))
            bundles.emplaceBack();
        bundles.last().append(posed);
    }
    return {bundles, questions.size()};
}

QString QuestionBatch::estimate() const
{
    qint64 tokensIn = 0;
    qint64 tokensOut = 0;
    for (const Bundle &bundle : bundles) {
        const LlmRequest request = requestFor(bundle, false);
        tokensIn += request.estimatedTokens();
        tokensOut += request.maxTokens;
    }
    return Tr::tr("Questions to ask: %L1. Requests: %L2. Tokens: about %L3 in, and at most %L4 out.")
        .arg(questionCount)
        .arg(bundles.size())
        .arg(tokensIn)
        .arg(tokensOut);
}

} // namespace taxoscope
