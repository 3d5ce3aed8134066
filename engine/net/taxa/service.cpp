#include "engine/net/taxa/service.h"

#include "engine/net/http.h"
#include "engine/store/cache.h"

#include <QDate>

using namespace Qt::StringLiterals;

namespace taxoscope {

Service::Service(QString name, const char *variable, const QString &url, std::chrono::milliseconds gap, Cache &cache,
                 std::stop_token stop)
    : m_name(std::move(name))
    , m_url(qEnvironmentVariable(variable, url))
    , m_gap(gap)
    , m_cache(cache)
    , m_stop(std::move(stop))
{
}

bool Service::waitForTurn(std::chrono::milliseconds pauseForAll)
{
    const auto now = std::chrono::steady_clock::now();
    std::unique_lock lock(m_mutex);
    const auto turn = std::max(m_nextTurn, now + pauseForAll);
    m_nextTurn = turn + m_gap;
    lock.unlock();
    return sleepUnlessStopped(std::chrono::ceil<std::chrono::milliseconds>(turn - now), m_stop);
}

Result<Json> Service::get(const QString &path, const QList<std::pair<QString, QString>> &query)
{
    constexpr int mostFailures = 5;
    QByteArrayList fields;
    for (const auto &[key, value] : query)
        fields.append(key.toUtf8() + '=' + QUrl::toPercentEncoding(value));
    const QUrl url = QUrl::fromEncoded((m_url + path).toUtf8() + (fields.isEmpty() ? "" : '?' + fields.join('&')));
    // Names change slowly, so a reply serves for the year.
    const QByteArray key = url.toEncoded() + ' ' + QByteArray::number(QDate::currentDate().year());
    if (const std::optional<QByteArray> known = m_cache.find(key))
        return Json::parse(qUncompress(*known).toStdString(), nullptr, false);

    std::chrono::milliseconds pause{};
    for (int failures = 0; waitForTurn(pause); ++failures) {
        QByteArray body;
        const auto response =
            send({url,
                  {},
                  [&](const HttpResponse &, QByteArrayView piece) { return body.append(piece).size() < longestReply; }},
                 m_stop);
        Json json = Json::parse(body.toStdString(), nullptr, false);
        if (response && response->succeeded() && json.is_object()) {
            m_cache.store(key, qCompress(body));
            return json;
        }
        if (failures >= (response ? mostFailures : 1) || (response && !response->isWorthRetrying())) {
            return failure(
                Tr::tr("%1 does not answer (%2); check the network and try again. What it has said so far is kept.")
                    .arg(m_name, response ? u"HTTP %1"_s.arg(response->status) : response.error()));
        }
        pause = retryDelay(failures, response);
    }
    return stopped();
}

} // namespace taxoscope
