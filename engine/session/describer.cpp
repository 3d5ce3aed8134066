#include "engine/session/describer.h"

#include <QRegularExpression>
#include <QThreadPool>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr qsizetype bundleSize = 40;
constexpr int tokensPerBundledAnswer = 90;

/// Lists of features have a worked example, and so go alone.
QList<QList<PosedQuestion>> bundled(const QList<PosedQuestion> &questions, qsizetype size)
{
    QList<QList<PosedQuestion>> bundles;
    const auto goesAlone = [](const PosedQuestion &posed) { return posed.question.form == Question::Form::Features; };
    for (const PosedQuestion &posed : questions) {
        if (bundles.isEmpty() || bundles.last().size() == size || goesAlone(posed) || goesAlone(bundles.last().first()))
            bundles.emplaceBack();
        bundles.last().append(posed);
    }
    return bundles;
}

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

/// By the question's place in the bundle.
QMap<qsizetype, QString> splitAnswer(const LlmAnswer &answer, const QList<PosedQuestion> &bundle)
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

} // namespace

Describer::Describer(LlmClient &client, DescriptionStore &store, Settings settings, LlmClient::Notify notify,
                     ProgressCallback progress)
    : m_client(client)
    , m_store(store)
    , m_settings(settings)
    , m_notify(std::move(notify))
    , m_progress(std::move(progress))
{
}

Result<> Describer::ask(const QList<PosedQuestion> &questions)
{
    QList<PosedQuestion> open = unanswered(questions);
    m_posedCount += questions.size();
    m_knownCount += questions.size() - open.size();
    // What a bundle's answer leaves out is asked again by itself.
    for (const qsizetype size : m_settings.economical ? QList{bundleSize, qsizetype{1}} : QList{qsizetype{1}}) {
        if (open.isEmpty())
            break;
        if (const Result<> asked = askAll(bundled(open, size), open.size()); !asked)
            return asked;
        open = unanswered(questions);
    }
    m_unanswered += open;
    return {};
}

Result<> Describer::conclude() const
{
    m_notify(
        Tr::tr("Questions: %L1, of which %L2 already had an answer in the file.").arg(m_posedCount).arg(m_knownCount));
    if (m_unanswered.isEmpty())
        return {};
    return failure(
        Tr::tr("Questions that %1 refused or left empty: %2, such as one about “%3”; try again, or with another model.")
            .arg(m_client.model(), QString::number(m_unanswered.size()), m_unanswered.first().leaf));
}

QList<PosedQuestion> Describer::unanswered(const QList<PosedQuestion> &questions) const
{
    QHash<QString, int> unclaimed; // counted, since some questions are asked many times
    for (const QList<Description> &descriptions : m_store.all()) {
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

LlmRequest Describer::requestFor(const Bundle &bundle) const
{
    const Question &first = bundle.first().question;
    if (bundle.size() == 1) {
        // Otherwise the sentence is cut here, since a server would stop at "St. Bernard", or within the model's
        // thoughts.
        const bool stops = m_settings.stopsInNumbers && first.form == Question::Form::Sentence;
        return {first.text, first.maxTokens, first.temperature, stops ? QStringList{u"."_s} : QStringList()};
    }
    QString prompt =
        u"Answer each question in one sentence that names its subject and says what can be seen in a photo. "
        "Write one line for each, starting with the question's number.\n"_s;
    for (const auto &[index, posed] : std::views::enumerate(bundle))
        prompt += u"\n%1. %2"_s.arg(QString::number(index + 1), posed.question.text.simplified());
    return {prompt, static_cast<int>(bundle.size()) * tokensPerBundledAnswer, first.temperature};
}

Result<> Describer::askAll(const QList<Bundle> &bundles, qint64 questionCount)
{
    constexpr int lettersPerToken = 4;
    qint64 tokensIn = 0;
    qint64 tokensOut = 0;
    for (const Bundle &bundle : bundles) {
        const LlmRequest request = requestFor(bundle);
        tokensIn += request.prompt.size() / lettersPerToken;
        tokensOut += request.maxTokens;
    }
    m_notify(Tr::tr("Questions to ask: %L1, in %L2 requests, with about %L3 tokens in and at most %L4 out.")
                 .arg(questionCount)
                 .arg(bundles.size())
                 .arg(tokensIn)
                 .arg(tokensOut));

    const std::stop_source halt;
    Result<> outcome;
    std::atomic<qint64> done = 0;
    QThreadPool threads;
    threads.setMaxThreadCount(m_settings.concurrency);
    for (const Bundle &bundle : bundles) {
        threads.start([&] {
            if (const Result<> asked = askBundle(bundle, halt.get_token()); asked)
                m_progress(done += bundle.size(), questionCount);
            else if (halt.request_stop())
                outcome = asked;
        });
    }
    threads.waitForDone();
    return outcome;
}

Result<> Describer::askBundle(const Bundle &bundle, const std::stop_token &stop)
{
    constexpr int mostStarved = 5;
    const Result<LlmAnswer> answer = m_client.ask(requestFor(bundle), stop);
    if (!answer)
        return failure(answer.error());
    if (answer->end == LlmAnswer::End::Refused)
        return {};
    if (!answer->text.isEmpty())
        m_starvedInARow = 0;
    else if (++m_starvedInARow >= mostStarved)
        return failure(
            Tr::tr("%1 answers nothing, perhaps spending all its tokens on reasoning; choose a model that can "
                   "answer without reasoning.")
                .arg(m_client.model()));

    const QMap<qsizetype, QString> answers = splitAnswer(*answer, bundle);
    for (const auto &[index, posed] : std::views::enumerate(bundle)) {
        const Question &question = posed.question;
        QList<Description> descriptions;
        for (const QString &text : question.descriptionsIn(answers.value(index), posed.name, m_settings.stopsInNumbers))
            descriptions.append(
                {text, question.group, question.level, question.text, m_client.model(), question.describesClass});
        if (const Result<> added = descriptions.isEmpty() ? Result<>() : m_store.add(posed.leaf, descriptions); !added)
            return added;
    }
    return {};
}

} // namespace taxoscope
