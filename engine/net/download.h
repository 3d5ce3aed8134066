#pragma once

#include "engine/base/progress.h"
#include "engine/net/http.h"

namespace taxoscope {

struct Download
{
    QUrl url;
    QByteArrayList headers;
    QString checksum;
    qint64 size = 0; // zero if unknown
    QString path;
    QString lockPath;
};

/// Fetches a file, going on from what an earlier attempt left. It appears at its path only whole and verified. If
/// another process is fetching it, waits for that.
[[nodiscard]] Result<> download(const Download &file, const std::stop_token &stop, const ProgressCallback &progress);

} // namespace taxoscope
