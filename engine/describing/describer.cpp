#include "engine/describing/describer.h"

#include "engine/base/parallel.h"

#include <ranges>

namespace taxoscope {

Describer::Describer(LlmClient &client, DescriptionsByName known, BatchSettings settings, Listener listener,
                     std::stop_token stop)
    : m_client(client)
    , m_settings(settings)
    , m_listener(std::move(listener))
    , m_stop(std::move(stop))
    , m_known(std::move(known))
{
}

DescriptionsByName Describer::known() const
{
    const std::scoped_lock lock(m_mutex);
    return m_known;
}

Result<> Describer::ask(const QList<PosedQuestion> &questions)
{
    QList<PosedQuestion> open = unanswered(questions, known());
    m_posedCount += questions.size();
    m_knownCount += questions.size() - open.size();
    // What a bundle's answer leaves out is asked again by itself.
    for (const bool economical : m_settings.economical ? QList{true, false} : QList{false}) {
        if (open.isEmpty())
            break;
        if (const Result<> asked = askAll(QuestionBatch::of(open, economical)); !asked)
            return asked;
        open = unanswered(questions, known());
    }
    m_unanswered += open;
    return {};
}

Result<> Describer::conclude() const
{
    m_listener.notify(
        Tr::tr("Questions: %L1, of which %L2 already had an answer.").arg(m_posedCount).arg(m_knownCount));
    if (m_unanswered.isEmpty())
        return {};
    return failure(
        Tr::tr("Questions that %1 refused or left empty: %2, such as one about “%3”; try again, or with another model.")
            .arg(m_client.model(), QString::number(m_unanswered.size()), m_unanswered.first().label));
}

Result<> Describer::askAll(const QuestionBatch &batch)
{
    m_listener.notify(batch.estimate());
    m_listener.progress(0, batch.questionCount);
    std::atomic<qint64> done = 0;
    return askConcurrently(batch.bundles.size(), m_settings.concurrency, m_stop,
                           [&](qsizetype index, const std::stop_token &halt) {
                               const Bundle &bundle = batch.bundles[index];
                               return askBundle(bundle, halt).transform([&] {
                                   m_listener.progress(done += bundle.size(), batch.questionCount);
                               });
                           });
}

Result<> Describer::askBundle(const Bundle &bundle, const std::stop_token &stop)
{
    Exchange exchange{++m_requestCount, bundle};
    m_listener.watch(exchange);
    const auto watch = [&](const QString &text) {
        if (std::exchange(exchange.answer, text) != text)
            m_listener.watch(exchange);
    };
    const Result<int> kept =
        m_client.ask(requestFor(bundle, m_settings.stopsInNumbers), stop, watch).and_then([&](const LlmAnswer &answer) {
            return keepAnswer(bundle, answer);
        });
    exchange.state = kept == 0 ? Exchange::State::Unanswered : Exchange::State::Ended;
    m_listener.watch(exchange);
    return kept.transform([](int) {});
}

/// Gives the number of questions that it answers.
Result<int> Describer::keepAnswer(const Bundle &bundle, const LlmAnswer &answer)
{
    constexpr int mostStarved = 5;
    if (answer.end == LlmAnswer::End::Refused)
        return 0;
    if (!answer.text.isEmpty())
        m_starvedInARow = 0;
    else if (++m_starvedInARow >= mostStarved)
        return failure(
            Tr::tr("%1 answers nothing, perhaps spending all its tokens on reasoning; choose a model that can "
                   "answer without reasoning.")
                .arg(m_client.model()));

    const QMap<qsizetype, QString> answers = splitAnswer(answer, bundle);
    int count = 0;
    for (const auto &[index, posed] : std::views::enumerate(bundle)) {
        const Question &question = posed.question;
        QList<Description> descriptions;
        for (const QString &text : question.descriptionsIn(answers.value(index), posed.name, m_settings.stopsInNumbers))
            descriptions.append(
                {text, question.group, question.level, question.text, m_client.model(), question.describesClass});
        if (descriptions.isEmpty())
            continue;
        if (const Result<> kept = m_listener.keep(posed, descriptions); !kept)
            return failure(kept.error());
        ++count;
        const std::scoped_lock lock(m_mutex);
        m_known[posed.label] += descriptions;
    }
    return count;
}

} // namespace taxoscope
