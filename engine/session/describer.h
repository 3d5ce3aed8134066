#pragma once

#include "engine/base/progress.h"
#include "engine/net/llm/llmclient.h"
#include "engine/prompts/question.h"
#include "engine/store/descriptionstore.h"

#include <atomic>

namespace taxoscope {

struct PosedQuestion
{
    QString leaf; // the key of its descriptions
    QString name; // what the question calls the class
    Question question;
};

/// Puts questions to an LLM, many at a time, and stores each answer as it finishes.
class Describer
{
public:
    struct Settings
    {
        int concurrency = 1;
        /// Puts many comparisons into one request.
        bool economical = false;
        bool stopsInNumbers = false;
    };

    Describer(LlmClient &client, DescriptionStore &store, Settings settings, LlmClient::Notify notify,
              ProgressCallback progress);

    /// Asks those that the store has no answer to, and blocks. Fails only where going on is pointless.
    [[nodiscard]] Result<> ask(const QList<PosedQuestion> &questions);

    /// Sums up all calls, and fails if a question stayed without an answer.
    [[nodiscard]] Result<> conclude() const;

    [[nodiscard]] const DescriptionStore &store() const { return m_store; }

private:
    using Bundle = QList<PosedQuestion>;

    [[nodiscard]] QList<PosedQuestion> unanswered(const QList<PosedQuestion> &questions) const;
    [[nodiscard]] LlmRequest requestFor(const Bundle &bundle) const;
    [[nodiscard]] Result<> askAll(const QList<Bundle> &bundles, qint64 questionCount);
    [[nodiscard]] Result<> askBundle(const Bundle &bundle, const std::stop_token &stop);

    LlmClient &m_client;
    DescriptionStore &m_store;
    Settings m_settings;
    LlmClient::Notify m_notify;
    ProgressCallback m_progress;
    qsizetype m_posedCount = 0;
    qsizetype m_knownCount = 0;
    QList<PosedQuestion> m_unanswered;
    std::atomic<int> m_starvedInARow = 0;
};

} // namespace taxoscope
