#include "engine/net/download.h"

#include "engine/base/files.h"
#include "engine/net/hubcache.h"

#include <QStorageInfo>
#include <QThread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

constexpr int fruitlessAttempts = 3;

std::unexpected<QString> cannotSave(const Download &file, const QString &cause)
{
    return failure(Tr::tr("Cannot save %1 (%2) in %3 (%4); free some space or set HF_HOME to a writable folder, then "
                          "try again.")
                       .arg(file.url.fileName(), sizeText(file.size), QFileInfo(file.path).path(), cause));
}

Result<HttpResponse> fetchRest(const Download &file, QFile &partial, const std::stop_token &stop,
                               const ProgressCallback &progress)
{
    HttpRequest request{file.url, file.headers, {}};
    if (partial.size() > 0)
        request.headers.append("Range: bytes=" + QByteArray::number(partial.size()) + '-');
    bool begun = false;
    request.receive = [&](const HttpResponse &response, QByteArrayView piece) {
        constexpr int partialContent = 206;
        if (!std::exchange(begun, true) && response.status != partialContent && !partial.resize(0))
            return false;
        const bool written = partial.write(piece.data(), piece.size()) == piece.size();
        progress(partial.size(), file.size);
        return written && (file.size == 0 || partial.size() <= file.size);
    };
    return send(request, stop);
}

Result<> complete(const Download &file, QFile &partial, const std::stop_token &stop, const ProgressCallback &progress)
{
    qint64 furthest = partial.size();
    for (int failures = 0; file.size == 0 || partial.size() < file.size;) {
        const Result<HttpResponse> response = fetchRest(file, partial, stop, progress);
        if (partial.error() != QFile::NoError)
            return cannotSave(file, partial.errorString());
        if (response && response->succeeded() && partial.size() >= file.size)
            break;

        failures = partial.size() > furthest ? 0 : failures + 1;
        furthest = std::max(furthest, partial.size());
        const bool refused = response && !response->succeeded() && !response->isWorthRetrying();
        if (refused || failures == fruitlessAttempts) {
            return failure(
                Tr::tr("The download of %1 broke off (%2); check the connection and try again, and it will "
                       "go on where it stopped.")
                    .arg(file.url.fileName(), response ? u"HTTP %1"_s.arg(response->status) : response.error()));
        }
        if (!sleepUnlessStopped(retryDelay(failures, response), stop))
            return stopped();
    }
    return {};
}

} // namespace

Result<> download(const Download &file, const std::stop_token &stop, const ProgressCallback &progress)
{
    const QString folder = QFileInfo(file.path).path();
    QDir().mkpath(folder);
    QFile partial(file.path + u".incomplete"_s);
    QDir().mkpath(QFileInfo(file.lockPath).path());
    QFile lock(file.lockPath);
    if (!lock.open(QIODevice::Append))
        return cannotSave(file, lock.errorString());
    // The hub's own client takes this lock too.
    while (!tryLock(lock)) {
        if (stop.stop_requested())
            return stopped();
        progress(partial.size(), file.size);
        QThread::sleep(200ms);
    }
    if (QFileInfo::exists(file.path))
        return {};

    if (const QStorageInfo disk(folder); disk.bytesTotal() > 0 && disk.bytesAvailable() < file.size - partial.size())
        return cannotSave(file, Tr::tr("the disk is too full"));
    const QIODevice::OpenMode resumeOrRestart = file.size > 0 ? QIODevice::NotOpen : QIODevice::Truncate;
    if (!partial.open(QIODevice::Append | QIODevice::Unbuffered | resumeOrRestart))
        return cannotSave(file, partial.errorString());
    if (const Result<> completed = complete(file, partial, stop, progress); !completed)
        return completed;
    partial.close();

    if (checksumOf(partial.fileName(), file.checksum) != file.checksum) {
        partial.remove();
        return failure(Tr::tr("%1 was damaged on the way (its checksum is wrong); try again to download it afresh.")
                           .arg(file.url.fileName()));
    }
    if (!partial.rename(file.path))
        return cannotSave(file, partial.errorString());
    return {};
}

} // namespace taxoscope
