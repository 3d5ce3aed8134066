#include "engine/store/cache.h"

#include "engine/base/hash.h"
#include "engine/base/preferences.h"
#include "engine/base/result.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QThread>
#include <QTimeZone>
#include <sqlite3.h>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

constexpr qsizetype hashSize = 16;

void bind(sqlite3_stmt *statement, int index, QByteArrayView blob)
{
    sqlite3_bind_blob(statement, index, blob.data(), static_cast<int>(blob.size()), SQLITE_STATIC);
}

qint64 numberFrom(sqlite3 *database, const char *query)
{
    sqlite3_stmt *statement = nullptr;
    sqlite3_prepare_v2(database, query, -1, &statement, nullptr);
    const qint64 number = statement && sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

bool meansDamage(int code)
{
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

} // namespace

CacheEntry CacheEntry::of(QByteArrayView key, QByteArrayView value)
{
    return {contentHash(key), contentHash(value).append(value)};
}

Cache::Cache(QString path, Warn warn)
    : m_path(std::move(path))
    , m_warn(std::move(warn))
{
}

Cache::~Cache()
{
    close();
}

Cache Cache::quiet()
{
    return {defaultPath(), [](const QString &) {}};
}

QString Cache::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/taxoscope/embeddings.sqlite"_s;
}

int Cache::open()
{
    QDir().mkpath(QFileInfo(m_path).path());
    int code = sqlite3_open(m_path.toUtf8().constData(), &m_database);
    sqlite3_busy_timeout(m_database, 10'000);
    if (code == SQLITE_OK) {
        // Two processes that switch a new database to WAL at once do not wait for each other.
        for (int attempt = 0; attempt < 20; ++attempt) {
            code = sqlite3_exec(m_database,
                                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                                "CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, value BLOB)",
                                nullptr, nullptr, nullptr);
            if (code != SQLITE_BUSY)
                break;
            QThread::sleep(20ms);
        }
    }
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(m_database, "SELECT value FROM entries WHERE key = ?", -1, &m_select, nullptr);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(m_database, "REPLACE INTO entries VALUES (?, ?)", -1, &m_insert, nullptr);
    if (code != SQLITE_OK)
        close();
    else
        keepWithinLimit();
    return code;
}

/// The pages of dropped entries are used again, so the file stops growing.
void Cache::keepWithinLimit()
{
    m_limit = preferences::cacheLimit();
    const qint64 used = numberFrom(m_database,
                                   "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, "
                                   "pragma_freelist_count, pragma_page_size");
    if (used <= m_limit)
        return;
    const double dropped = 1 - (0.97 * static_cast<double>(m_limit) / static_cast<double>(used));
    const QByteArray sql =
        "DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries ORDER BY rowid LIMIT (SELECT CAST(count(*) * "
        + QByteArray::number(dropped, 'f') + " AS INTEGER) FROM entries))";
    sqlite3_exec(m_database, sql.constData(), nullptr, nullptr, nullptr);
}

qint64 Cache::sizeOnDisk(const QString &path)
{
    return QFileInfo(path).size() + QFileInfo(path + u"-wal"_s).size();
}

void Cache::clear()
{
    const std::scoped_lock lock(m_mutex);
    if (ensureOpen())
        handle(sqlite3_exec(m_database, "DELETE FROM entries", nullptr, nullptr, nullptr));
    if (m_database) // without the room or the lock that this takes, the file merely stays large
        sqlite3_exec(m_database, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)", nullptr, nullptr, nullptr);
}

void Cache::close()
{
    sqlite3_finalize(std::exchange(m_select, nullptr));
    sqlite3_finalize(std::exchange(m_insert, nullptr));
    sqlite3_close(std::exchange(m_database, nullptr));
}

bool Cache::ensureOpen()
{
    for (int attempt = 0; attempt < 2 && !m_database && !m_warned; ++attempt)
        handle(open());
    return m_database != nullptr;
}

void Cache::handle(int code)
{
    if (code == SQLITE_OK)
        return;
    if (meansDamage(code)) {
        close();
        QFile::remove(m_path + u"-wal"_s);
        QFile::remove(m_path + u"-shm"_s);
        if (QFile::remove(m_path))
            return;
    }
    if (!std::exchange(m_warned, true)) {
        m_warn(
            Tr::tr("Cannot keep results in the cache %1 (%2), so the next run will be slow again; free some space or "
                   "set XDG_CACHE_HOME to a writable folder.")
                .arg(m_path, QString::fromUtf8(sqlite3_errstr(code))));
    }
}

std::optional<QByteArray> Cache::find(QByteArrayView key)
{
    const QByteArray hashedKey = contentHash(key);
    const std::scoped_lock lock(m_mutex);
    if (!ensureOpen())
        return std::nullopt;
    QByteArray stored;
    bind(m_select, 1, hashedKey);
    if (sqlite3_step(m_select) == SQLITE_ROW) {
        const auto *data = static_cast<const char *>(sqlite3_column_blob(m_select, 0));
        stored.append(data, sqlite3_column_bytes(m_select, 0));
    }
    handle(sqlite3_reset(m_select));

    // SQLite does not notice damage within a value, so each starts with its hash.
    QByteArray value = stored.mid(hashSize);
    return stored.startsWith(contentHash(value)) ? std::optional(std::move(value)) : std::nullopt;
}

void Cache::store(QByteArrayView key, QByteArrayView value)
{
    const auto [hashedKey, stored] = CacheEntry::of(key, value);
    const std::scoped_lock lock(m_mutex);
    if (!ensureOpen())
        return;
    bind(m_insert, 1, hashedKey);
    bind(m_insert, 2, stored);
    sqlite3_step(m_insert);
    handle(sqlite3_reset(m_insert));
    if (m_bytesUnchecked += stored.size(); m_database && m_bytesUnchecked > m_limit / 50) {
        m_bytesUnchecked = 0;
        keepWithinLimit();
    }
}

void Cache::takeOver(const QString &path)
{
    const std::unique_ptr<char, decltype(&sqlite3_free)> sql(
        sqlite3_mprintf("ATTACH %Q AS other; INSERT OR IGNORE INTO entries SELECT key, value FROM other.embeddings "
                        "WHERE key IN (SELECT key FROM other.embeddings EXCEPT SELECT key FROM entries)",
                        path.toUtf8().constData()),
        sqlite3_free);
    const std::scoped_lock lock(m_mutex);
    // Whatever does not arrive is encoded again.
    if (QFileInfo::exists(path) && ensureOpen()) {
        sqlite3_exec(m_database, sql.get(), nullptr, nullptr, nullptr);
        sqlite3_exec(m_database, "DETACH other", nullptr, nullptr, nullptr);
    }
}

QByteArray Cache::digestOf(const QString &path, QByteArrayView kind, const std::function<QByteArray()> &compute)
{
    const QFileInfo file(path);
    const QDateTime changed = file.metadataChangeTime(QTimeZone::UTC);
    const QByteArray key = u"%1 %2 %3 %4"_s.arg(file.size())
                               .arg(file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch())
                               .arg(changed.toMSecsSinceEpoch())
                               .arg(file.absoluteFilePath())
                               .toUtf8()
                               .prepend(kind);
    if (std::optional<QByteArray> known = find(key))
        return *std::move(known);

    // Some file systems keep time in steps of two seconds, within which a file could change again unnoticed.
    const bool settled = std::chrono::abs(QDateTime::currentDateTimeUtc() - changed) > 2s;
    QByteArray digest = compute();
    if (settled && !digest.isEmpty())
        store(key, digest);
    return digest;
}

} // namespace taxoscope
