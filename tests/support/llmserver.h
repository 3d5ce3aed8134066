#pragma once

#include "engine/base/json.h"

#include <QTcpServer>

class QTcpSocket;

namespace taxoscope::testing {

/// Answers requests on loopback, in small pieces that split lines and characters. Needs a running event loop.
class LlmServer : public QObject
{
public:
    struct Request
    {
        QByteArray head;
        QByteArray body;

        [[nodiscard]] QString prompt() const { return json().at("messages").at(0).at("content").get<QString>(); }
        [[nodiscard]] Json json() const { return Json::parse(body.toStdString()); }
    };

    struct Reply
    {
        QByteArray body;
        int status = 200; // 0 never answers
        QByteArray header = {};
        std::chrono::milliseconds delay = {};
        bool staysOpen = false;
    };

    explicit LlmServer(std::function<Reply(const Request &)> answer);

    /// A whole stream in OpenAI's form.
    [[nodiscard]] static Reply saying(const QString &text, const char *finishReason = "stop");

    [[nodiscard]] QString url() const { return QStringLiteral("http://127.0.0.1:%1").arg(m_server.serverPort()); }
    [[nodiscard]] const QList<Request> &requests() const { return m_requests; }
    void forgetRequests() { m_requests = {}; }

private:
    void read(QTcpSocket *socket);

    std::function<Reply(const Request &)> m_answer;
    QList<Request> m_requests;
    QTcpServer m_server;
};

} // namespace taxoscope::testing
