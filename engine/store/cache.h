#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <mutex>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace taxoscope {

/// A row of the cache's table.
struct CacheEntry
{
    [[nodiscard]] static CacheEntry of(QByteArrayView key, QByteArrayView value);

    QByteArray key;
    QByteArray value;
};

/// A disposable store of results that are slow to compute, shared by threads and processes. It never fails a run: a
/// damaged database is replaced, and any other trouble is reported once and counts as a miss. Past the user's limit,
/// the oldest entries go.
class Cache
{
public:
    using Warn = std::function<void(const QString &)>;

    Cache(QString path, Warn warn);
    ~Cache();
    Q_DISABLE_COPY_MOVE(Cache)

    /// The user's, for work that is only repeated without it. The session's cache tells of any trouble.
    [[nodiscard]] static Cache quiet();

    /// Under the user's cache folder.
    [[nodiscard]] static QString defaultPath();

    /// In bytes, with its log.
    [[nodiscard]] static qint64 sizeOnDisk(const QString &path);

    /// Drops all entries, and gives their room back to the disk.
    void clear();

    [[nodiscard]] std::optional<QByteArray> find(QByteArrayView key);
    void store(QByteArrayView key, QByteArrayView value);

    /// Copies the rows of the table `embeddings` in another database.
    void takeOver(const QString &path);

    /// Remembers a digest of a file for as long as the file is untouched. Empty digests are not kept.
    [[nodiscard]] QByteArray digestOf(const QString &path, QByteArrayView kind,
                                      const std::function<QByteArray()> &compute);

private:
    bool ensureOpen();
    int open();
    void close();
    void keepWithinLimit();
    void handle(int code);

    QString m_path;
    Warn m_warn;
    std::mutex m_mutex;
    sqlite3 *m_database = nullptr;
    sqlite3_stmt *m_select = nullptr;
    sqlite3_stmt *m_insert = nullptr;
    qint64 m_limit = 0;
    qint64 m_bytesUnchecked = 0;
    bool m_warned = false;
};

} // namespace taxoscope
