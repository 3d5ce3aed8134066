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

struct Exchange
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

size_t takeHeader(char *data, size_t /*one*/, size_t size, Exchange *exchange)
{
    const QByteArray line(data, static_cast<qsizetype>(size));
    if (line.startsWith("HTTP/"))
        exchange->response = {line.split(' ').value(1).trimmed().toInt(), {}};
    else if (const qsizetype colon = line.indexOf(':'); colon > 0)
        exchange->response.headers.insert(line.first(colon).toLower(), line.sliced(colon + 1).trimmed());
    return size;
}

size_t takeBody(char *data, size_t /*one*/, size_t size, Exchange *exchange)
{
    const bool taken = !exchange->response.succeeded()
        || exchange->request->receive(exchange->response, {data, static_cast<qsizetype>(size)});
    return taken ? size : CURL_WRITEFUNC_ERROR;
}

int checkStop(Exchange *exchange, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return exchange->stop->stop_requested() ? 1 : 0;
}

std::chrono::seconds requestedWait(const HttpResponse &response)
{
    static const QRegularExpression reset(uR"(\bt=(\d+))"_s);
    const QString rateLimit = QString::fromLatin1(response.status == 429 ? response.headers.value("ratelimit") : "");
    return std::chrono::seconds(
        std::max(response.headers.value("retry-after").toInt(), reset.match(rateLimit).captured(1).toInt()));
}

} // namespace

Result<HttpResponse> send(const HttpRequest &request, const std::stop_token &stop)
{
    CURL *curl = curl_easy_init();
    curl_slist *headers = nullptr;
    const auto cleanUp = qScopeGuard([&] {
        curl_easy_cleanup(curl);
        curl_slist_free_all(headers);
    });
    for (const QByteArray &header : request.headers)
        headers = curl_slist_append(headers, header.constData());

    Exchange exchange{&request, &stop, {}};
    curl_easy_setopt(curl, CURLOPT_URL, request.url.toEncoded().constData());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Taxoscope/" TAXOSCOPE_VERSION);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, request.receive ? CURLOPT_FOLLOWLOCATION : CURLOPT_NOBODY, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
    if (const QByteArray certificates = certificateFile(); !certificates.isEmpty())
        curl_easy_setopt(curl, CURLOPT_CAINFO, certificates.constData());
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, takeHeader);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &exchange);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, takeBody);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &exchange);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, checkStop);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &exchange);

    if (const CURLcode code = curl_easy_perform(curl); code != CURLE_OK)
        return failure(QString::fromUtf8(curl_easy_strerror(code)));
    return exchange.response;
}

bool waitToRetry(int failures, const Result<HttpResponse> &last, const std::stop_token &stop)
{
    const std::chrono::milliseconds backOff = 250ms * (1 << failures);
    const std::chrono::milliseconds requested = last ? std::min(requestedWait(*last), 120s) : 0s;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::max(backOff, requested), [] { return false; });
    return !stop.stop_requested();
}

} // namespace taxoscope
