#pragma once

#include "engine/net/http.h"
#include "engine/net/llm/endpoint.h"

#include <QDeadlineTimer>

#include <mutex>
#include <set>

namespace taxoscope {

/// Asks one model of one provider. Threads may share it, and then share its pauses for rate limits too.
class LlmClient
{
public:
    using Notify = std::function<void(const QString &)>;

    /// `abort` breaks off even the answers that are under way.
    [[nodiscard]] static Result<std::unique_ptr<LlmClient>> open(const LlmChoice &choice, Notify notify,
                                                                 const std::stop_token &abort = {});
    LlmClient(const Endpoint &endpoint, QString model, Notify notify, std::stop_token abort);

    [[nodiscard]] const QString &model() const { return m_model; }

    /// Blocks, and retries what may pass. After a failure, further questions are pointless. A stop prevents further
    /// attempts, but lets one that is under way finish, since it is paid for. `watch` sees the answer so far.
    [[nodiscard]] Result<LlmAnswer> ask(const LlmRequest &request, const std::stop_token &stop,
                                        const Notify &watch = nullptr);

private:
    struct Attempt
    {
        Result<HttpResponse> response;
        LlmAnswer answer;
        QString error; // the service's own, in the body or within the stream
    };

    [[nodiscard]] Json bodyFor(const LlmRequest &request);
    [[nodiscard]] Attempt attempt(const Json &body, const Notify &watch) const;
    [[nodiscard]] bool dropRejectedField(const Json &body, const Attempt &failed);
    [[nodiscard]] bool waitForTurn(std::chrono::milliseconds pauseForAll, const std::stop_token &stop);
    [[nodiscard]] QString explain(const Attempt &failed) const;

    const Provider &m_provider;
    QUrl m_url;
    QString m_model;
    QByteArray m_key;
    Notify m_notify;
    std::stop_token m_abort;
    std::mutex m_mutex;
    std::set<std::string> m_droppedFields;
    QDeadlineTimer m_pause;
};

} // namespace taxoscope
