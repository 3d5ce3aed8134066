#include "engine/net/hubcache.h"

#include "engine/base/files.h"

#include <QCryptographicHash>
#include <QDirListing>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int sha1Digits = 40;

QString commitPath(const QDir &folder)
{
    return folder.filePath(u"refs/main"_s);
}

QString snapshotPath(const QDir &folder, const QString &commit, const QString &fileName)
{
    return folder.filePath(u"snapshots/%1/%2"_s.arg(commit, fileName));
}

QString absencePath(const QDir &folder, const QString &commit, const QString &fileName)
{
    return folder.filePath(u".no_exist/%1/%2"_s.arg(commit, fileName));
}

} // namespace

QString pathFromEnvironment(const char *variable, const QString &fallback)
{
    const QString path = qEnvironmentVariable(variable);
    if (path.startsWith(u"~/"))
        return QDir::homePath() + path.sliced(1);
    return path.isEmpty() ? fallback : path;
}

QString hubHome()
{
    return pathFromEnvironment(
        "HF_HOME", pathFromEnvironment("XDG_CACHE_HOME", QDir::homePath() + u"/.cache"_s) + u"/huggingface"_s);
}

HubCache::HubCache(const QString &repository)
    : m_folder(pathFromEnvironment("HF_HUB_CACHE", pathFromEnvironment("HUGGINGFACE_HUB_CACHE", hubHome() + u"/hub"_s))
               + u"/models--"_s + QString(repository).replace(u'/', u"--"_s))
{
}

QString HubCache::commit() const
{
    const QString commit = readTextFile(commitPath(m_folder)).value_or(QString()).trimmed();
    return isChecksum(commit) ? commit : QString();
}

std::optional<QString> HubCache::find(const QString &commit, const QString &fileName) const
{
    const QString path = snapshotPath(m_folder, commit, fileName);
    return QFileInfo::exists(path) ? std::optional(path) : std::nullopt;
}

bool HubCache::isKnownAbsent(const QString &commit, const QString &fileName) const
{
    return QFileInfo::exists(absencePath(m_folder, commit, fileName));
}

void HubCache::noteAbsent(const QString &commit, const QString &fileName) const
{
    const QString path = absencePath(m_folder, commit, fileName);
    QDir().mkpath(QFileInfo(path).path());
    std::ignore = writeFile(path, {}); // without it, the hub is merely asked again
}

QString HubCache::lockPath(const QString &checksum) const
{
    return QDir::cleanPath(m_folder.filePath(u"../.locks/%1/%2.lock"_s.arg(m_folder.dirName(), checksum)));
}

QString HubCache::blobPath(const QString &checksum) const
{
    return m_folder.filePath(u"blobs/"_s + checksum);
}

Result<QString> HubCache::link(const QString &commit, const QString &fileName, const QString &checksum) const
{
    const QString path = snapshotPath(m_folder, commit, fileName);
    for (const QString &file : {path, commitPath(m_folder)})
        QDir().mkpath(QFileInfo(file).path());
    if (!QFileInfo::exists(path)) {
        QFile::remove(path); // a link whose blob is gone
        std::error_code noLinks;
        std::filesystem::create_symlink("../../blobs/" + checksum.toStdString(), QFileInfo(path).filesystemFilePath(),
                                        noLinks);
    }
    if (!QFileInfo::exists(path) && !QFile::rename(blobPath(checksum), path))
        return failure(Tr::tr("Cannot write %1; check that the folder is writable and has free space.").arg(path));
    return writeFile(commitPath(m_folder), commit.toLatin1()).transform([&] { return path; });
}

qint64 HubCache::size() const
{
    using enum QDirListing::IteratorFlag;
    qint64 bytes = 0;
    for (const QDirListing::DirEntry &entry : QDirListing(m_folder.path(), FilesOnly | Recursive)) // without links
        bytes += entry.size();
    return bytes;
}

Result<> HubCache::remove() const
{
    if (QDir(m_folder).removeRecursively())
        return {};
    return failure(Tr::tr("Cannot delete %1; check its permissions.").arg(m_folder.path()));
}

QString HubCache::expectedChecksum(const QString &path)
{
    const QFileInfo blob(QFileInfo(path).symLinkTarget());
    return blob.dir().dirName() == u"blobs" && isChecksum(blob.fileName()) ? blob.fileName() : QString();
}

void HubCache::discard(const QString &path)
{
    if (!expectedChecksum(path).isEmpty())
        QFile::remove(QFileInfo(path).symLinkTarget());
    QFile::remove(path);
}

bool isChecksum(const QString &text)
{
    static const QRegularExpression pattern(uR"(\A([0-9a-f]{40}|[0-9a-f]{64})\z)"_s);
    return text.contains(pattern);
}

QString checksumOf(const QString &path, const QString &like)
{
    const bool gitBlob = like.size() == sha1Digits;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(gitBlob ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256);
    if (gitBlob)
        hash.addData("blob " + QByteArray::number(file.size()) + '\0');
    return hash.addData(&file) ? QString::fromLatin1(hash.result().toHex()) : QString();
}

} // namespace taxoscope
