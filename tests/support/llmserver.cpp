#include "tests/support/llmserver.h"

#include <QTcpSocket>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace taxoscope::testing {
namespace {

void writeReply(QTcpSocket *socket, const LlmServer::Reply &reply)
{
    constexpr qsizetype pieceSize = 7;
    socket->write("HTTP/1.1 " + QByteArray::number(reply.status) + " X\r\n" + reply.header
                  + "Transfer-Encoding: chunked\r\n\r\n");
    for (qsizetype first = 0; first < reply.body.size(); first += pieceSize) {
        const QByteArray piece = reply.body.mid(first, pieceSize);
        socket->write(QByteArray::number(piece.size()) + "\r\n" + piece + "\r\n");
    }
    if (!reply.staysOpen)
        socket->write("0\r\n\r\n");
}

} // namespace

LlmServer::LlmServer(std::function<Reply(const Request &)> answer)
    : m_answer(std::move(answer))
{
    m_server.listen(QHostAddress::LocalHost);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { read(socket); });
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    });
}

LlmServer::Reply LlmServer::saying(const QString &text, const char *finishReason)
{
    const QString form = uR"(data: {"choices": [{"delta": {"content": %1}, "finish_reason": %2}]})"_s + u"\n\n"_s;
    return {(form.arg(toText(text), u"null"_s) + form.arg(u"null"_s, toText(finishReason))).toUtf8()};
}

void LlmServer::read(QTcpSocket *socket)
{
    const QByteArray all = socket->peek(socket->bytesAvailable());
    const qsizetype end = all.indexOf("\r\n\r\n");
    if (end < 0 || (all.startsWith("POST") && !Json::accept(all.sliced(end).toStdString())))
        return;
    socket->skip(all.size());
    m_requests.append({all.first(end), all.sliced(end)});
    if (const Reply reply = m_answer(m_requests.last()); reply.status != 0)
        QTimer::singleShot(reply.delay, socket, [socket, reply] { writeReply(socket, reply); });
}

} // namespace taxoscope::testing
