#pragma once

#include "engine/base/progress.h"
#include "engine/describing/questionbatch.h"
#include "engine/net/llm/llmclient.h"

#include <atomic>

namespace taxoscope {

/// Puts questions to an LLM, many at a time, and hands over each answer as it finishes.
class Describer
{
public:
    /// Any thread may call these.
    struct Listener
    {
        /// Stores the descriptions in an answer. A failure halts the batch.
        std::function<Result<>(const PosedQuestion &, const QList<Description> &)> keep;
        LlmClient::Notify notify;
        ProgressCallback progress;
        /// Told when a request starts, grows and ends.
        std::function<void(const Exchange &)> watch = [](const Exchange &) {};
    };

    /// `known` are the answers of earlier runs. After a stop, the requests that are under way still finish.
    Describer(LlmClient &client, DescriptionsByName known, BatchSettings settings, Listener listener,
              std::stop_token stop = {});

    /// Asks those that have no answer yet, and blocks. Fails only where going on is pointless.
    [[nodiscard]] Result<> ask(const QList<PosedQuestion> &questions);

    /// Sums up all calls, and fails if a question stayed without an answer.
    [[nodiscard]] Result<> conclude() const;

    [[nodiscard]] DescriptionsByName known() const;

private:
    [[nodiscard]] Result<> askAll(const QuestionBatch &batch);
    [[nodiscard]] Result<> askBundle(const Bundle &bundle, const std::stop_token &stop);
    [[nodiscard]] Result<int> keepAnswer(const Bundle &bundle, const LlmAnswer &answer);

    LlmClient &m_client;
    BatchSettings m_settings;
    Listener m_listener;
    std::stop_token m_stop;
    mutable std::mutex m_mutex;
    DescriptionsByName m_known;
    qsizetype m_posedCount = 0;
    qsizetype m_knownCount = 0;
    QList<PosedQuestion> m_unanswered;
    std::atomic<int> m_starvedInARow = 0;
    std::atomic<int> m_requestCount = 0;
};

} // namespace taxoscope
