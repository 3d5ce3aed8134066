#pragma once

#include "engine/base/json.h"

#include <mutex>
#include <stop_token>

namespace taxoscope {

class Cache;

/// A public JSON service: asked no faster than it wants, again after a failure that may pass, and never twice for the
/// same thing. Threads may share it. Calls block.
class Service
{
public:
    /// The environment's `variable` overrides `url`.
    Service(QString name, const char *variable, const QString &url, std::chrono::milliseconds gap, Cache &cache,
            std::stop_token stop);

    [[nodiscard]] Result<Json> get(const QString &path, const QList<std::pair<QString, QString>> &query = {});

private:
    [[nodiscard]] bool waitForTurn(std::chrono::milliseconds pauseForAll);

    QString m_name;
    QString m_url;
    std::chrono::milliseconds m_gap;
    Cache &m_cache;
    std::stop_token m_stop;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_nextTurn;
};

} // namespace taxoscope
