#pragma once

#include "engine/base/worker.h"
#include "engine/describing/questionbatch.h"
#include "engine/net/llm/llmchoice.h"
#include "engine/project/edit.h"
#include "engine/session/activity.h"

namespace taxoscope {

class Document;

/// Asks an LLM about the document's classes in the background, and proposes each answer to the document as it finishes.
/// Lives on the document's thread.
class Interview : public QObject
{
    Q_OBJECT

public:
    struct Plan
    {
        LlmChoice llm;
        BatchSettings settings = {};
        /// Whose questions to ask, about the leaves below `top`.
        QString method = {};
        NodeKey top = NodeKey::None;
        /// Asked instead, if there are any, even if they have been before.
        QList<PosedQuestion> questions = {};
    };

    enum class State : std::uint8_t { Idle, Running, Pausing, Paused, Failed };

    explicit Interview(Document &document, QObject *parent = nullptr);
    ~Interview() override;

    /// `estimated` follows.
    void estimate(const Plan &plan);
    void start(const Plan &plan);
    /// Lets the answers that are under way finish, since they are paid for.
    void pause();
    /// Asks whatever the last plan still lacks.
    void resume();
    void stop();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isBusy() const { return m_state == State::Running || m_state == State::Pausing; }
    [[nodiscard]] const Activity &activity() const { return m_activity; }

Q_SIGNALS:
    void estimated(bool hasQuestions, const QString &sentence);
    void stateChanged();
    void progressed();
    void exchanged(const taxoscope::Exchange &exchange);
    void answered(const QList<taxoscope::PlacedDescription> &answers);
    void notified(const QString &message);

private:
    struct Run;

    void collect();
    void setState(State state);

    Document &m_document;
    Plan m_plan;
    State m_state = State::Idle;
    Activity m_activity;
    std::shared_ptr<Run> m_run;
    Worker m_estimating;
    Worker m_asking;
};

} // namespace taxoscope
