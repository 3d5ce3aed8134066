#pragma once

#include "engine/base/result.h"

#include <QHash>
#include <QUrl>

#include <chrono>
#include <functional>
#include <stop_token>

namespace taxoscope {

struct HttpResponse
{
    [[nodiscard]] bool succeeded() const { return status / 100 == 2; }
    [[nodiscard]] bool isWorthRetrying() const { return status == 408 || status == 429 || status >= 500; }

    int status = 0;
    QHash<QByteArray, QByteArray> headers; // names in lower case
};

struct HttpRequest
{
    QUrl url;
    QByteArrayList headers;
    /// Takes the body of a successful response piece by piece; false abandons it. With one the request is a GET that
    /// follows redirects, leaving `Authorization` behind at its host. Without, it is a HEAD that follows none.
    std::function<bool(const HttpResponse &, QByteArrayView)> receive;
};

/// Blocks until the exchange ends. Fails, with the bare cause, only where no whole response arrived.
[[nodiscard]] Result<HttpResponse> send(const HttpRequest &request, const std::stop_token &stop);

/// Sleeps before another attempt, longer after each failure or as the server asks. False if stopped meanwhile.
[[nodiscard]] bool waitToRetry(int failures, const Result<HttpResponse> &last, const std::stop_token &stop);

} // namespace taxoscope
