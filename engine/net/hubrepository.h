#pragma once

#include "engine/base/progress.h"
#include "engine/net/http.h"
#include "engine/net/hubcache.h"

namespace taxoscope {

/// A model repository on the Hugging Face hub. Files in the cache are used without touching the network. Blocking;
/// used by one thread.
class HubRepository
{
public:
    HubRepository(QString name, std::stop_token stop, ProgressCallback progress);

    [[nodiscard]] static bool isName(const QString &text);

    /// The first of these files that is cached, else the first that the hub has; empty if there is none.
    [[nodiscard]] Result<QString> firstOf(const QStringList &fileNames);

    /// The file's path in the cache, after downloading it if need be.
    [[nodiscard]] Result<QString> fetch(const QString &fileName);

private:
    struct RemoteFile
    {
        QUrl url;
        QString checksum;
        qint64 size = 0;
    };

    [[nodiscard]] Result<std::optional<RemoteFile>> lookUp(const QString &fileName);
    [[nodiscard]] Result<HttpResponse> head(QUrl &url) const;
    [[nodiscard]] QString explain(const HttpResponse &refusal) const;

    QString m_name;
    std::stop_token m_stop;
    ProgressCallback m_progress;
    HubCache m_cache;
    QString m_commit;
    bool m_pinned = false; // the first file settles the revision for all
};

} // namespace taxoscope
