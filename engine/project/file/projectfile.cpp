#include "engine/project/file/projectfile.h"

#include "engine/base/files.h"
#include "engine/project/file/schema.h"
#include "engine/store/database.h"

#include <QFileInfo>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

bool ProjectFile::isProject(const QString &path)
{
    return path.endsWith(u'.' + suffix, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

std::unique_ptr<ProjectFile> ProjectFile::create(const QString &path)
{
    auto file = std::make_unique<ProjectFile>(path);
    file->m_exists = false;
    file->m_lock.tryLock();
    for (const QLatin1StringView sql : projectSchemaSteps() | std::views::join)
        file->queue(sql);
    file->followFolder();
    return file;
}

Result<std::unique_ptr<ProjectFile>> ProjectFile::open(const QString &path, Access access)
{
    if (!QFileInfo(path).isFile())
        return failure(Tr::tr("There is no project %1; it may have been moved or deleted.").arg(path));
    auto file = std::make_unique<ProjectFile>(path);
    return (access == Access::Read ? Result<>() : file->lock()).and_then([&] { return file->check(); }).transform([&] {
        file->followFolder();
        return std::move(file);
    });
}

ProjectFile::ProjectFile(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath())
    , m_lock(m_path + u".lock"_s)
    , m_database(std::make_unique<Database>(m_path))
{
    m_lock.setStaleLockTime(0);
}

ProjectFile::~ProjectFile() = default;

/// A folder that takes no lock takes no edits either, but its projects can still be opened and saved elsewhere.
Result<> ProjectFile::lock()
{
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError)
        return failure(Tr::tr("%1 is open in another window; close it there first.").arg(m_path));
    return {};
}

std::unexpected<QString> ProjectFile::unreadable(const std::exception &error) const
{
    return failure(Tr::tr("%1 cannot be opened as a project (%2); choose another file, or a backup of it.")
                       .arg(m_path, describe(error)));
}

Result<> ProjectFile::check()
{
    return reading<void>([&]() -> Result<> {
        const auto number = [&](QLatin1StringView sql) { return m_database->run(sql).first().first().toInt(); };
        if (number("PRAGMA application_id"_L1) != projectApplicationId)
            return failure(Tr::tr("%1 is not a Taxoscope project.").arg(m_path));
        const int version = number("PRAGMA user_version"_L1);
        if (version > projectSchemaSteps().size())
            return failure(Tr::tr("%1 is from a newer Taxoscope; update this one to open it.").arg(m_path));
        if (version < projectSchemaSteps().size())
            migrateFrom(version);
        return {};
    });
}

/// A file that cannot be written is read through a migrated copy, which takes no changes either.
void ProjectFile::migrateFrom(int version)
{
    const auto migrate = [&] {
        m_database->transact([&] {
            for (const QLatin1StringView sql : projectSchemaSteps() | std::views::drop(version) | std::views::join)
                m_database->run(sql);
        });
    };
    try {
        migrate();
    } catch (const Database::Error &) {
        const QString copy = m_scratch.emplace().filePath(u"copy"_s);
        m_database->run("VACUUM INTO ?"_L1, {copy});
        m_database = std::make_unique<Database>(copy);
        migrate();
    }
}

/// Where the project has moved together with its photos, their paths follow.
void ProjectFile::followFolder()
{
    const QString folder = QFileInfo(m_path).path() + u'/';
    const QVariant old = setting(u"folder"_s);
    if (old == folder)
        return;
    const auto below = select(
        "SELECT substr(path, length(value) + 1) FROM settings, photos WHERE name = 'folder' AND substr(path, 1, length(value)) = value"_L1);
    if (std::ranges::any_of(
            below, [&](const QVariantList &row) { return QFileInfo::exists(folder + row.first().toString()); }))
        queue(
            "UPDATE OR IGNORE photos SET path = ? || substr(path, length(?) + 1) WHERE substr(path, 1, length(?)) = ?"_L1,
            {folder, old, old, old});
    queue("REPLACE INTO settings VALUES ('folder', ?)"_L1, {folder});
    if (m_exists && !commit())
        dropQueue();
}

Result<ProjectFile::Contents> ProjectFile::readContents() const
{
    return reading<Contents>([&] {
        const auto highest = [&](QLatin1StringView sql) { return m_database->run(sql).first().first().toLongLong(); };
        Contents contents{.model = setting(u"model"_s).toString(),
                          .currentWorkspace = setting(u"workspace"_s).toLongLong(),
                          .lastDescriptionId = highest("SELECT max(id) FROM descriptions"_L1),
                          .lastPlace = highest("SELECT max(place) FROM photos"_L1),
                          .carriesEmbeddings = highest("SELECT max(rowid) FROM embeddings"_L1) > 0};
        for (const QVariantList &row :
             m_database->run("SELECT path, label, cleared FROM photos WHERE place NOT NULL ORDER BY place"_L1)) {
            const QString &path = contents.photos.emplaceBack(row[0].toString());
            if (const QString label = row[1].toString(); !label.isEmpty())
                contents.labelByPath.insert(path, label);
            if (row[2].toBool())
                contents.cleared.append(path);
        }
        return contents;
    });
}

QList<QVariantList> ProjectFile::rows(QLatin1StringView sql, const QVariantList &values) const
{
    return m_exists ? m_database->run(sql, values) : QList<QVariantList>();
}

QList<QVariantList> ProjectFile::select(QLatin1StringView sql, const QVariantList &values) const
{
    return reading<QList<QVariantList>>([&] { return rows(sql, values); }).value_or(QList<QVariantList>());
}

QVariant ProjectFile::setting(const QString &name) const
{
    return select("SELECT value FROM settings WHERE name = ?"_L1, {name}).value(0).value(0);
}

void ProjectFile::queue(QLatin1StringView sql, const QVariantList &values)
{
    m_queue.append({sql, values});
}

/// These are no edits, so a project that is only read must not be left with them in its queue.
void ProjectFile::setSetting(const QString &name, const QVariant &value)
{
    const bool isAlone = m_queue.isEmpty();
    queue("REPLACE INTO settings VALUES (?, ?)"_L1, {name, value});
    if (isAlone && !commit())
        dropQueue();
}

void ProjectFile::setModel(const QString &name)
{
    setSetting(u"model"_s, QFileInfo::exists(name) ? QFileInfo(name).absoluteFilePath() : name);
}

void ProjectFile::setCurrentWorkspace(qint64 id)
{
    setSetting(u"workspace"_s, id);
}

Result<> ProjectFile::commit()
{
    if (m_queue.isEmpty())
        return {};
    try {
        if (m_scratch)
            throw Database::Error(Tr::tr("it cannot be written").toStdString());
        m_database->run("PRAGMA foreign_keys = ON"_L1);
        m_database->transact([&] {
            for (const auto &[sql, values] : std::as_const(m_queue))
                m_database->run(sql, values);
        });
    } catch (const Database::Error &error) {
        return failure(Tr::tr("Changes cannot be stored in %1 (%2); free some space, or save the project elsewhere.")
                           .arg(m_path, describe(error)));
    }
    m_queue.clear();
    m_exists = true;
    return {};
}

Result<std::unique_ptr<ProjectFile>> ProjectFile::copyTo(const QString &path)
{
    auto copy = std::make_unique<ProjectFile>(path);
    const QTemporaryDir scratch;
    const QString snapshot = scratch.filePath(u"snapshot"_s);
    // It comes from the open connection, so it works even where the file has been deleted.
    const auto takeSnapshot = [&] {
        m_database->run("VACUUM INTO ?"_L1, {snapshot});
        return readFile(snapshot);
    };
    return copy->lock()
        .and_then([&] { return m_exists ? reading<QByteArray>(takeSnapshot) : QByteArray(); })
        .and_then([&](const QByteArray &content) { return writeFile(path, content); })
        .and_then([&] { return m_exists ? copy->check() : Result<>(); })
        .and_then([&] {
            copy->m_queue = m_queue;
            copy->queue("REPLACE INTO settings VALUES ('folder', ?)"_L1, {QFileInfo(copy->m_path).path() + u'/'});
            return copy->commit();
        })
        .transform([&] { return std::move(copy); });
}

} // namespace taxoscope
