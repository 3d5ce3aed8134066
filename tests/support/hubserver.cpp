#include "tests/support/hubserver.h"

#include "engine/base/files.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTcpSocket>

using namespace Qt::StringLiterals;

namespace taxoscope::testing {
namespace {

constexpr QStringView commit = u"0123456789abcdef0123456789abcdef01234567";

quint16 listen(QTcpServer &server)
{
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

QString fileNameIn(const QByteArray &request)
{
    return QString::fromUtf8(request.split(' ').at(1)).section(u'/', -1);
}

void writeHead(QTcpSocket &socket, int status, qsizetype length, const QStringList &headers = {})
{
    const QStringList lines =
        QStringList{u"HTTP/1.1 %1 X"_s.arg(status), u"Content-Length: %1"_s.arg(length)} + headers;
    socket.write(lines.join(u"\r\n").toUtf8() + "\r\n\r\n");
}

QString hexHash(const QByteArray &content, QCryptographicHash::Algorithm algorithm)
{
    return QString::fromLatin1(QCryptographicHash::hash(content, algorithm).toHex());
}

} // namespace

HubServer::HubServer(QString folder, QString name)
    : m_folder(std::move(folder))
    , m_name(std::move(name))
    , m_port(listen(m_hub))
    , m_cacheVariable("HF_HUB_CACHE", m_cache.path())
    , m_endpointVariable("HF_ENDPOINT", u"http://127.0.0.1:%1"_s.arg(m_port))
{
    listen(m_storage);
    serve(m_hub, &HubServer::answerAsHub);
    serve(m_storage, &HubServer::answerAsStorage);
}

QString HubServer::snapshotFile(const QString &name) const
{
    return m_cache.path() + u"/models--tests--tiny/snapshots/%1/%2"_s.arg(commit, name);
}

QString HubServer::partialWeights() const
{
    return QDir(m_cache.path() + u"/models--tests--tiny/blobs"_s)
        .entryInfoList({u"*.incomplete"_s})
        .value(0)
        .filePath();
}

void HubServer::serve(QTcpServer &server, void (HubServer::*answer)(QTcpSocket &, const QByteArray &))
{
    connect(&server, &QTcpServer::newConnection, this, [this, &server, answer] {
        QTcpSocket *socket = server.nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, answer] {
            if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                (this->*answer)(*socket, socket->readAll());
        });
    });
}

void HubServer::answerAsHub(QTcpSocket &socket, const QByteArray &request)
{
    m_hubRequests.append(request);
    const QString name = fileNameIn(request);
    const Result<QByteArray> content = readFile(m_folder + u'/' + name);
    const QString commitHeader = u"X-Repo-Commit: %1"_s.arg(commit);
    if (request.contains(" /tests/renamed/")) {
        writeHead(socket, 307, 0, {u"Location: /%1/resolve/main/%2"_s.arg(m_name, name)});
    } else if (!request.contains(m_name.toUtf8())) {
        writeHead(socket, 401, 0, {u"X-Error-Code: RepoNotFound"_s});
    } else if (!content) {
        writeHead(socket, 404, 0, {u"X-Error-Code: EntryNotFound"_s});
    } else if (name.endsWith(u".safetensors")) {
        writeHead(socket, 302, 0,
                  {commitHeader, u"Location: http://127.0.0.1:%1/%2"_s.arg(m_storage.serverPort()).arg(name),
                   u"X-Linked-ETag: \"%1\""_s.arg(hexHash(*content, QCryptographicHash::Sha256)),
                   u"X-Linked-Size: %1"_s.arg(content->size())});
    } else {
        const QByteArray blob = "blob " + QByteArray::number(content->size()) + '\0' + *content;
        writeHead(socket, 200, content->size(),
                  {commitHeader, u"ETag: W/\"%1\""_s.arg(hexHash(blob, QCryptographicHash::Sha1))});
        if (request.startsWith("GET"))
            socket.write(*content);
    }
}

void HubServer::answerAsStorage(QTcpSocket &socket, const QByteArray &request)
{
    m_storageRequests.append(request);
    if (m_faults.busyAnswers > 0) {
        --m_faults.busyAnswers;
        writeHead(socket, 503, 0);
        return;
    }
    QByteArray content = valueOf(readFile(m_folder + u'/' + fileNameIn(request)));
    if (m_faults.flipsAByte)
        content.back() ^= 1;
    const QString range = QRegularExpression(uR"(Range: bytes=(\d+)-)"_s).match(QString::fromUtf8(request)).captured(1);
    const qsizetype first = m_faults.ignoresRange ? 0 : range.toInt();
    writeHead(socket, first > 0 ? 206 : 200, content.size() - first);
    socket.write(content.left(m_faults.cutAt < 0 ? content.size() : m_faults.cutAt).mid(first));
    if (!m_faults.stallsInsteadOfClosing)
        socket.disconnectFromHost();
}

} // namespace taxoscope::testing
