#include "engine/net/hubrepository.h"

#include "engine/base/files.h"
#include "engine/base/preferences.h"
#include "engine/net/download.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

bool usesMirror()
{
    return qEnvironmentVariableIsEmpty("HF_ENDPOINT") && !preferences::mirror().isEmpty();
}

QString endpoint()
{
    QString url = usesMirror() ? preferences::mirror() : qEnvironmentVariable("HF_ENDPOINT");
    if (url.endsWith(u'/'))
        url.chop(1);
    return url.isEmpty() ? u"https://huggingface.co"_s : url;
}

bool isOffline()
{
    return QByteArrayList{"1", "ON", "YES", "TRUE"}.contains(qgetenv("HF_HUB_OFFLINE").toUpper());
}

QByteArrayList requestHeaders()
{
    QByteArray token = qgetenv("HF_TOKEN");
    if (token.isEmpty())
        token = readFile(pathFromEnvironment("HF_TOKEN_PATH", hubHome() + u"/token"_s)).value_or(QByteArray());
    QByteArrayList headers{"Accept-Encoding: identity"};
    if (token = token.simplified(); !token.isEmpty() && !usesMirror())
        headers.append("Authorization: Bearer " + token);
    return headers;
}

bool isRedirect(const HttpResponse &response)
{
    return response.status / 100 == 3;
}

} // namespace

HubRepository::HubRepository(QString name, std::stop_token stop, ProgressCallback progress)
    : m_name(std::move(name))
    , m_stop(std::move(stop))
    , m_progress(std::move(progress))
    , m_cache(m_name)
    , m_commit(m_cache.commit())
{
}

bool HubRepository::isName(const QString &text)
{
    static const QRegularExpression pattern(uR"(\A\w[\w.-]*/\w[\w.-]*\z)"_s);
    return text.contains(pattern);
}

Result<QString> HubRepository::firstOf(const QStringList &fileNames)
{
    for (const QString &fileName : fileNames) {
        if (m_cache.find(m_commit, fileName)) {
            m_pinned = true;
            return fileName;
        }
    }
    if (!std::exchange(m_pinned, true))
        m_commit.clear(); // the cached revision may be from before the file existed
    for (const QString &fileName : fileNames) {
        const auto remote = lookUp(fileName);
        if (!remote)
            return failure(remote.error());
        if (remote->has_value())
            return fileName;
    }
    return QString();
}

Result<QString> HubRepository::fetch(const QString &fileName)
{
    if (const auto path = m_cache.find(m_commit, fileName))
        return *path;
    return lookUp(fileName).and_then([&](const std::optional<RemoteFile> &remote) -> Result<QString> {
        if (!remote)
            return failure(Tr::tr("The model %1 has no file %2; choose another model.").arg(m_name, fileName));
        return download({remote->url, requestHeaders(), remote->checksum, remote->size,
                         m_cache.blobPath(remote->checksum), m_cache.lockPath(remote->checksum)},
                        m_stop, m_progress)
            .and_then([&] { return m_cache.link(m_commit, fileName, remote->checksum); });
    });
}

Result<HttpResponse> HubRepository::head(QUrl &url) const
{
    constexpr int mostFailures = 2;
    constexpr int mostRedirects = 10;
    for (int failures = 0, redirects = 0;;) {
        Result<HttpResponse> response = send({url, requestHeaders(), {}}, m_stop);
        if (!response || response->isWorthRetrying()) {
            if (failures == mostFailures || !sleepUnlessStopped(retryDelay(failures, response), m_stop))
                return response;
            ++failures;
            continue;
        }
        // A redirect to another host leads to the content itself, whose headers lack the checksum.
        const QUrl target = QUrl::fromEncoded(response->headers.value("location"));
        if (!isRedirect(*response) || !target.authority().isEmpty() || ++redirects > mostRedirects)
            return response;
        url = url.resolved(target);
    }
}

Result<std::optional<HubRepository::RemoteFile>> HubRepository::lookUp(const QString &fileName)
{
    if (m_cache.isKnownAbsent(m_commit, fileName))
        return std::nullopt;
    if (isOffline()) {
        return failure(
            Tr::tr("The model %1 has not been downloaded, and HF_HUB_OFFLINE forbids it; unset that once, or "
                   "choose a folder that holds the model.")
                .arg(m_name));
    }
    QUrl url(u"%1/%2/resolve/%3/%4"_s.arg(endpoint(), m_name, m_commit.isEmpty() ? u"main"_s : m_commit, fileName));
    const Result<HttpResponse> response = head(url);
    if (!response) {
        return failure(Tr::tr("Cannot reach %1 to download the model %2 (%3); check the network and proxy settings and "
                              "try again, or choose a folder that holds the model.")
                           .arg(url.host(), m_name, response.error()));
    }
    const auto &headers = response->headers;
    if (response->status == 404 && headers.value("x-error-code", "EntryNotFound") == "EntryNotFound") {
        if (isChecksum(m_commit))
            m_cache.noteAbsent(m_commit, fileName);
        return std::nullopt;
    }
    if (!response->succeeded() && !isRedirect(*response))
        return failure(explain(*response));

    const QString checksum =
        QString::fromLatin1(headers.value("x-linked-etag", headers.value("etag"))).remove(u"W/"_s).remove(u'"');
    if (m_commit.isEmpty())
        m_commit = QString::fromLatin1(headers.value("x-repo-commit"));
    if (!isChecksum(checksum) || !isChecksum(m_commit)) {
        return failure(
            Tr::tr("%1 does not answer like a model hub; sign in to the network if it asks for that, or check "
                   "the mirror's address in the settings or in HF_ENDPOINT.")
                .arg(url.host()));
    }
    const QByteArray length = isRedirect(*response) ? QByteArray() : headers.value("content-length");
    return RemoteFile{url, checksum, headers.value("x-linked-size", length).toLongLong()};
}

QString HubRepository::explain(const HttpResponse &refusal) const
{
    if (refusal.isWorthRetrying())
        return Tr::tr("The model hub is busy or down (HTTP %1); try again in a few minutes.").arg(refusal.status);
    if (refusal.headers.value("x-error-code") == "GatedRepo")
        return Tr::tr("The model %1 is gated; accept its terms on the hub and set HF_TOKEN.").arg(m_name);
    return Tr::tr(
               "The hub has no model %1, or refuses access to it (HTTP %2); check the name, and HF_TOKEN if the model "
               "is private.")
        .arg(m_name, QString::number(refusal.status));
}

} // namespace taxoscope
