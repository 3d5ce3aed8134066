#pragma once

#include "tests/support/testing.h"

#include <QTcpServer>

class QTcpSocket;

namespace taxoscope::testing {

/// Serves a folder on loopback as the hub serves a repository, with weights redirected to a second port. While it
/// lives, it is the hub, and the hub's cache is empty. Needs a running event loop.
class HubServer : public QObject
{
public:
    static constexpr QStringView repository = u"tests/tiny";

    /// What to do to the next downloads of weights.
    struct Faults
    {
        qsizetype cutAt = -1; // no byte from here on is sent
        bool stallsInsteadOfClosing = false;
        bool flipsAByte = false;
        bool ignoresRange = false;
        int busyAnswers = 0;
    };

    explicit HubServer(QString folder, QString name = repository.toString());

    void stopListening() { m_hub.close(); }
    void listenAgain() { m_hub.listen(QHostAddress::LocalHost, m_port); }

    [[nodiscard]] QString snapshotFile(const QString &name) const;
    [[nodiscard]] QString partialWeights() const;
    [[nodiscard]] Faults &faults() { return m_faults; }
    [[nodiscard]] const QByteArrayList &hubRequests() const { return m_hubRequests; }
    [[nodiscard]] const QByteArrayList &storageRequests() const { return m_storageRequests; }

private:
    void serve(QTcpServer &server, void (HubServer::*answer)(QTcpSocket &, const QByteArray &));
    void answerAsHub(QTcpSocket &socket, const QByteArray &request);
    void answerAsStorage(QTcpSocket &socket, const QByteArray &request);

    QString m_folder;
    QString m_name;
    Faults m_faults;
    QByteArrayList m_hubRequests;
    QByteArrayList m_storageRequests;
    QTcpServer m_hub;
    QTcpServer m_storage;
    quint16 m_port;
    Scratch m_cache;
    ScopedVariable m_cacheVariable;
    ScopedVariable m_endpointVariable;
};

} // namespace taxoscope::testing
