#pragma once

#include "engine/base/result.h"

#include <QHash>
#include <QUrl>

#include <chrono>
#include <functional>
#include <stop_token>

namespace taxoscope {

/// Of a body that is kept in memory.
constexpr qsizetype longestReply = 100'000'000;

struct HttpResponse
{
    [[nodiscard]] bool succeeded() const { return status / 100 == 2; }
    [[nodiscard]] bool isWorthRetrying() const { return status == 408 || status == 429 || status >= 500; }

    int status = 0;
    QHash<QByteArray, QByteArray> headers = {}; // names in lower case
    QByteArray errorBody = {};                  // the start of it
};

struct HttpRequest
{
    QUrl url;
    QByteArrayList headers = {};
    /// Takes the body of a successful response piece by piece; false abandons it. With one the request is a GET that
    /// follows redirects, leaving `Authorization` behind at its host. Without, it is a HEAD that follows none.
    std::function<bool(const HttpResponse &, QByteArrayView)> receive = nullptr;
    /// Makes it a POST, which follows no redirect, since its key may be in any header.
    QByteArray body = {};
    /// How long the server may stay silent.
    std::chrono::seconds patience = std::chrono::minutes(1);
    /// False for a GET with a key in another header than `Authorization`.
    bool followsRedirects = true;
};

/// Blocks until the exchange ends. Fails, with the bare cause, only where no whole response arrived.
[[nodiscard]] Result<HttpResponse> send(const HttpRequest &request, const std::stop_token &stop);

/// The whole body of a GET, which must be small. Fails with the bare cause.
[[nodiscard]] Result<QByteArray> fetch(HttpRequest request, const std::stop_token &stop);

/// How long to wait before another attempt: longer after each failure, or as the server asks.
[[nodiscard]] std::chrono::milliseconds retryDelay(int failures, const Result<HttpResponse> &last);

/// False if stopped.
[[nodiscard]] bool sleepUnlessStopped(std::chrono::milliseconds time, const std::stop_token &stop);

} // namespace taxoscope
