#pragma once

#include "engine/base/worker.h"
#include "engine/describing/questionbatch.h"
#include "engine/net/llm/llmchoice.h"

namespace taxoscope {

/// The LLM that the window asks. It belongs to the user's settings, not to a project, and holds no key.
class LlmAccount : public QObject
{
    Q_OBJECT

public:
    explicit LlmAccount(QObject *parent = nullptr);

    [[nodiscard]] bool isSetUp() const { return !m_choice.model.isEmpty(); }
    [[nodiscard]] const LlmChoice &choice() const { return m_choice; }
    [[nodiscard]] const BatchSettings &settings() const { return m_settings; }
    /// Such as "llama3.2 at localhost".
    [[nodiscard]] QString title() const;
    void set(const LlmChoice &choice, const BatchSettings &settings);

    /// Takes the first that it finds, unless an LLM is set up.
    void lookForLocalServers();
    [[nodiscard]] bool isLooking() const { return m_looking.isBusy(); }
    [[nodiscard]] const QList<LlmChoice> &localServers() const { return m_localServers; }

    /// For this address, in the keyring; an empty key removes it.
    void keepKey(const LlmChoice &choice, const QString &key);

    void openSettings(QWidget *parent);
    /// Opens the settings unless it is.
    [[nodiscard]] bool ensureSetUp(QWidget *parent);

Q_SIGNALS:
    void changed();
    /// Also after a failure, of which `warned` has told.
    void keyKept();
    void warned(const QString &message);

private:
    LlmChoice m_choice;
    BatchSettings m_settings;
    QList<LlmChoice> m_localServers;
    Worker m_looking;
    Worker m_keeping;
};

} // namespace taxoscope
