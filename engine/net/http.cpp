#include "engine/net/http.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <curl/curl.h>

#include <condition_variable>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

struct Transfer
{
    const HttpRequest *request;
    const std::stop_token *stop;
    HttpResponse response;
};

/// libcurl reads no variable by itself, and its built-in file lacks the certificates of a proxy that inspects TLS.
QByteArray certificateFile()
{
    for (const char *variable : {"SSL_CERT_FILE", "CURL_CA_BUNDLE"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return qgetenv(variable);
    }
    for (const char *path : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
        if (QFileInfo::exists(QString::fromLatin1(path)))
            return path;
    }
    return {};
}

size_t takeHeader(char *data, size_t /*one*/, size_t size, Transfer *transfer)
{
    const QByteArray line(data, static_cast<qsizetype>(size));
    if (line.startsWith("HTTP/"))
        transfer->response = {line.split(' ').value(1).trimmed().toInt(), {}};
    else if (const qsizetype colon = line.indexOf(':'); colon > 0)
        transfer->response.headers.insert(line.first(colon).toLower(), line.sliced(colon + 1).trimmed());
    return size;
}

size_t takeBody(char *data, size_t /*one*/, size_t size, Transfer *transfer)
{
    constexpr qsizetype longestErrorBody = 20'000;
    const QByteArrayView piece(data, static_cast<qsizetype>(size));
    HttpResponse &response = transfer->response;
    if (!response.succeeded())
        response.errorBody += piece.left(longestErrorBody - response.errorBody.size());
    const bool taken = !response.succeeded() || transfer->request->receive(response, piece);
    return taken ? size : CURL_WRITEFUNC_ERROR;
}

int checkStop(Transfer *transfer, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return transfer->stop->stop_requested() ? 1 : 0;
}

std::chrono::milliseconds requestedWait(const HttpResponse &response)
{
    static const QRegularExpression reset(uR"(\bt=(\d+))"_s);
    if (response.headers.contains("retry-after-ms"))
        return std::chrono::milliseconds(response.headers.value("retry-after-ms").toInt());
    const QByteArray after = response.headers.value("retry-after"); // seconds, or a date
    const QString rateLimit = QString::fromLatin1(response.status == 429 ? response.headers.value("ratelimit") : "");
    return std::chrono::seconds(
        std::max<qint64>({after.toInt(), curl_getdate(after.constData(), nullptr) - std::time(nullptr),
                          reset.match(rateLimit).captured(1).toInt()}));
}

} // namespace

Result<HttpResponse> send(const HttpRequest &request, const std::stop_token &stop)
{
    // One for each thread, so that connections are used again.
    thread_local const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    CURL *curl = handle.get();
    curl_slist *headers = nullptr;
    const auto cleanUp = qScopeGuard([&] {
        curl_easy_reset(curl);
        curl_slist_free_all(headers);
    });
    for (const QByteArray &header : request.headers)
        headers = curl_slist_append(headers, header.constData());

    Transfer transfer{&request, &stop, {}};
    curl_easy_setopt(curl, CURLOPT_URL, request.url.toEncoded().constData());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Taxoscope/" TAXOSCOPE_VERSION);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    if (!request.body.isEmpty())
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.constData());
    else if (request.receive)
        curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, request.followsRedirects ? 1L : 0L);
    else
        curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, long{request.patience.count()});
    if (const QByteArray certificates = certificateFile(); !certificates.isEmpty())
        curl_easy_setopt(curl, CURLOPT_CAINFO, certificates.constData());
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, takeHeader);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, takeBody);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, checkStop);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);

    if (const CURLcode code = curl_easy_perform(curl); code != CURLE_OK)
        return failure(QString::fromUtf8(curl_easy_strerror(code)));
    return transfer.response;
}

Result<QByteArray> fetch(HttpRequest request, const std::stop_token &stop)
{
    QByteArray body;
    request.receive = [&](const HttpResponse &, QByteArrayView piece) {
        return body.append(piece).size() < longestReply;
    };
    return send(request, stop).and_then([&](const HttpResponse &response) -> Result<QByteArray> {
        if (!response.succeeded())
            return failure(u"HTTP %1"_s.arg(response.status));
        return body;
    });
}

std::chrono::milliseconds retryDelay(int failures, const Result<HttpResponse> &last)
{
    const std::chrono::milliseconds backOff = 250ms * (1 << std::min(failures, 5));
    return std::clamp<std::chrono::milliseconds>(last ? requestedWait(*last) : 0ms, backOff, 120s);
}

bool sleepUnlessStopped(std::chrono::milliseconds time, const std::stop_token &stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

} // namespace taxoscope
