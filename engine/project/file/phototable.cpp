#include "engine/project/file/phototable.h"

#include "engine/image/cutout.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QStringList firstColumn(const QList<QVariantList> &rows)
{
    QStringList texts;
    for (const QVariantList &row : rows)
        texts.append(row.first().toString());
    return texts;
}

} // namespace

void PhotoTable::add(const QString &path, qint64 place)
{
    m_file.queue(
        "INSERT INTO photos (path, place) VALUES (?, ?) ON CONFLICT DO UPDATE SET place = coalesce(place, excluded.place)"_L1,
        {path, place});
}

void PhotoTable::setLabel(const QString &path, const QString &label)
{
    m_file.queue("UPDATE photos SET label = ? WHERE path = ?"_L1, {label, path});
}

void PhotoTable::setCleared(const QString &path, bool isCleared)
{
    m_file.queue("UPDATE photos SET cleared = ? WHERE path = ?"_L1, {isCleared, path});
}

void PhotoTable::close(const QString &path)
{
    m_file.queue("UPDATE photos SET place = NULL WHERE path = ?"_L1, {path});
}

void PhotoTable::closeAll()
{
    // A decision on a box is found again by the hash of the box's photo.
    m_file.queue("DELETE FROM photos WHERE organism IS NULL AND id NOT IN (SELECT photo FROM decisions UNION SELECT "
                 "photo FROM outcomes) AND path NOT IN "
                 "(SELECT substr(path, 1, instr(path, ?) - 1) FROM photos JOIN decisions ON id = photo)"_L1,
                 {QString(Cutout::marker)});
    m_file.queue("UPDATE photos SET place = NULL, label = NULL, cleared = NULL"_L1);
}

Fingerprint PhotoTable::fingerprintOf(const QString &path) const
{
    const QVariantList row = m_file.select("SELECT hash, captured FROM photos WHERE path = ?"_L1, {path}).value(0);
    return {row.value(0).toByteArray(), row.value(1).toString()};
}

void PhotoTable::setFingerprint(const QString &path, const Fingerprint &fingerprint)
{
    m_file.queue("UPDATE photos SET hash = ?, captured = ? WHERE path = ?"_L1,
                 {fingerprint.hash, fingerprint.captured, path});
}

QStringList PhotoTable::pathsWith(const QByteArray &hash) const
{
    return firstColumn(m_file.select("SELECT path FROM photos WHERE hash = ?"_L1, {hash}));
}

QStringList PhotoTable::boxesOf(const QString &file) const
{
    const QString start = file + Cutout::marker;
    return firstColumn(m_file.select(
        "SELECT path FROM photos WHERE path > ? AND path < ? AND (place NOT NULL OR id IN (SELECT photo FROM decisions))"_L1,
        {start, start + u'~'}));
}

void PhotoTable::move(const QString &from, const QString &to)
{
    m_file.queue("INSERT OR IGNORE INTO photos (path) VALUES (?)"_L1, {to});
    for (
        const QLatin1StringView sql :
        {"UPDATE OR IGNORE decisions SET photo = (SELECT id FROM photos WHERE path = ?) WHERE photo = (SELECT id FROM photos WHERE path = ?)"_L1,
         "UPDATE OR IGNORE outcomes SET photo = (SELECT id FROM photos WHERE path = ?) WHERE photo = (SELECT id FROM photos WHERE path = ?)"_L1,
         "UPDATE photos SET hash = coalesce(photos.hash, old.hash), captured = coalesce(photos.captured, "
         "old.captured), "
         "organism = coalesce(photos.organism, old.organism), cleared = coalesce(photos.cleared, old.cleared) "
         "FROM photos AS old WHERE photos.path = ? AND old.path = ?"_L1})
        m_file.queue(sql, {to, from});
    for (const QLatin1StringView sql : {"DELETE FROM decisions WHERE photo = (SELECT id FROM photos WHERE path = ?)"_L1,
                                        "DELETE FROM outcomes WHERE photo = (SELECT id FROM photos WHERE path = ?)"_L1,
                                        "DELETE FROM photos WHERE path = ?"_L1})
        m_file.queue(sql, {from});
}

} // namespace taxoscope
