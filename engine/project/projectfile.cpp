#include "engine/project/projectfile.h"

#include "engine/base/files.h"
#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/prompts/methodjson.h"
#include "engine/store/database.h"

#include <QDir>
#include <QTemporaryDir>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int applicationId = 0x5461786f; // "Taxo"

constexpr std::array schema{
    "PRAGMA application_id = 0x5461786f"_L1,
    "PRAGMA user_version = 1"_L1,
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value)"_L1,
    "CREATE TABLE photos (id INTEGER PRIMARY KEY, path TEXT UNIQUE, label TEXT, place INTEGER)"_L1,
    "CREATE TABLE workspaces (id INTEGER PRIMARY KEY, source TEXT, labels TEXT, fingerprint BLOB, edited INTEGER, "
    "method TEXT)"_L1,
    "CREATE TABLE hierarchies (workspace INTEGER PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE, tree TEXT, "
    "keys TEXT)"_L1,
    "CREATE TABLE description_sets (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, name TEXT, tag TEXT, "
    "enabled INTEGER DEFAULT 1, fingerprint BLOB, PRIMARY KEY (workspace, name))"_L1,
    "CREATE TABLE descriptions (id INTEGER PRIMARY KEY, workspace INTEGER, set_name TEXT, node INTEGER, text TEXT, "
    "question_group TEXT, level INTEGER, question TEXT, model TEXT, enabled INTEGER, proposed INTEGER, "
    "FOREIGN KEY (workspace, set_name) REFERENCES description_sets ON DELETE CASCADE)"_L1,
    "CREATE TABLE decisions (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, photo INTEGER, node INTEGER, PRIMARY KEY (workspace, photo))"_L1,
    "CREATE TABLE mappings (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, label TEXT, node INTEGER, PRIMARY KEY (workspace, label))"_L1,
    "CREATE TABLE runs (id INTEGER PRIMARY KEY, workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, title TEXT, model TEXT, settings TEXT, tuned INTEGER)"_L1,
    "CREATE TABLE outcomes (run INTEGER REFERENCES runs ON DELETE CASCADE, photo INTEGER, truth INTEGER, predicted INTEGER, margin REAL, PRIMARY KEY (run, photo))"_L1,
};

template<typename T>
Result<T> reading(const QString &path, const auto &read)
{
    try {
        return read();
    } catch (const std::exception &error) {
        return failure(Tr::tr("%1 cannot be opened as a project (%2); choose another file, or a backup of it.")
                           .arg(path, describe(error)));
    }
}

HierarchySource sourceOf(const QVariant &name, const QVariant &labels)
{
    return {name.toString(), labels.isNull() ? std::nullopt : std::optional(labels.toString())};
}

Result<HierarchyPtr> hierarchyFrom(const QVariantList &row, const QString &path)
{
    return parseJsonHierarchy(row.at(0).toString(), path).transform([&](const Hierarchy &parsed) {
        const Json keys = Json::parse(row.at(1).toString().toStdString());
        std::vector<Hierarchy::Entry> entries = parsed.entries();
        for (std::size_t index = 0; index < entries.size(); ++index)
            entries[index].key = keys.at(index).get<NodeKey>();
        return std::make_shared<const Hierarchy>(std::move(entries), parsed.prompting());
    });
}

} // namespace

bool ProjectFile::isProject(const QString &path)
{
    return path.endsWith(u'.' + suffix, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

std::unique_ptr<ProjectFile> ProjectFile::create(const QString &path)
{
    auto file = std::make_unique<ProjectFile>(path);
    file->m_exists = false;
    file->m_lock.tryLock();
    for (const QLatin1StringView sql : schema)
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

Result<> ProjectFile::check()
{
    return reading<void>(m_path, [&]() -> Result<> {
        const auto number = [&](QLatin1StringView sql) { return m_database->run(sql).first().first().toInt(); };
        if (number("PRAGMA application_id"_L1) != applicationId)
            return failure(Tr::tr("%1 is not a Taxoscope project.").arg(m_path));
        if (number("PRAGMA user_version"_L1) > formatVersion)
            return failure(Tr::tr("%1 is from a newer Taxoscope; update this one to open it.").arg(m_path));
        return {};
    });
}

/// Where the project has moved together with its photos, their paths follow.
void ProjectFile::followFolder()
{
    const QString folder = QFileInfo(m_path).path() + u'/';
    const auto rowsOf = [&](QLatin1StringView sql) {
        return reading<QList<QVariantList>>(m_path,
                                            [&] { return m_exists ? m_database->run(sql) : QList<QVariantList>(); })
            .value_or(QList<QVariantList>());
    };
    const QVariant old = rowsOf("SELECT value FROM settings WHERE name = 'folder'"_L1).value(0).value(0);
    if (old == folder)
        return;
    const auto below = rowsOf(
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
    return reading<Contents>(m_path, [&] {
        const auto setting = [&](const QString &name) {
            return m_database->run("SELECT value FROM settings WHERE name = ?"_L1, {name}).value(0).value(0);
        };
        Contents contents{setting(u"model"_s).toString(),
                          setting(u"workspace"_s).toLongLong(),
                          {},
                          {},
                          {},
                          m_database->run("SELECT max(id) FROM descriptions"_L1).first().first().toLongLong()};
        for (const QVariantList &row :
             m_database->run("SELECT id, source, labels, fingerprint, edited FROM workspaces"_L1)) {
            contents.workspaces.append(
                {row[0].toLongLong(), sourceOf(row[1], row[2]), row[3].toByteArray(), row[4].toBool()});
        }
        for (const QVariantList &row :
             m_database->run("SELECT path, label FROM photos WHERE place NOT NULL ORDER BY place"_L1))
            contents.labelByPath.insert(contents.photos.emplaceBack(row[0].toString()), row[1].toString());
        return contents;
    });
}

Result<Workspace> ProjectFile::readWorkspace(const WorkspaceInfo &info) const
{
    return reading<Workspace>(m_path, [&] {
        const QVariantList stored =
            m_database
                ->run("SELECT tree, keys, method FROM hierarchies JOIN workspaces ON id = workspace WHERE id = ?"_L1,
                      {info.id})
                .value(0, QVariantList(3));
        Edit all;
        for (const QVariantList &row : m_database->run(
                 "SELECT name, tag, enabled, fingerprint FROM description_sets WHERE workspace = ?"_L1, {info.id}))
            all.sets.append({row[0].toString(), row[1].toString(), row[2].toBool(), row[3].toByteArray()});
        for (const QVariantList &row : m_database->run(
                 "SELECT set_name, node, text, question_group, level, question, model, enabled, proposed, id "
                 "FROM descriptions WHERE workspace = ?"_L1,
                 {info.id})) {
            all.descriptions.append({row[0].toString(),
                                     NodeKey(row[1].toLongLong()),
                                     {row[2].toString(), row[3].toString(), row[4].toInt(), row[5].toString(),
                                      row[6].toString(), row[7].toBool(), row[8].toBool(), row[9].toLongLong()}});
        }
        for (const QVariantList &row : m_database->run(
                 "SELECT path, node FROM decisions JOIN photos ON id = photo WHERE workspace = ?"_L1, {info.id}))
            all.decisions.insert(row[0].toString(), NodeKey(row[1].toLongLong()));
        for (const QVariantList &row :
             m_database->run("SELECT label, node FROM mappings WHERE workspace = ?"_L1, {info.id}))
            all.mappings.insert(row[0].toString(), NodeKey(row[1].toLongLong()));
        return hierarchyFrom(stored, m_path).transform([&](const HierarchyPtr &hierarchy) {
            Workspace workspace{info, hierarchy, methodFrom(Json::parse(stored[2].toString().toStdString()))};
            all.applyTo(workspace);
            return workspace;
        });
    });
}

Result<QList<PinnedRun>> ProjectFile::readRuns() const
{
    return reading<QList<PinnedRun>>(m_path, [&]() -> Result<QList<PinnedRun>> {
        QList<PinnedRun> pins;
        QHash<qint64, HierarchyPtr> trees;
        for (
            const QVariantList &row : m_exists
                ? m_database->run(
                      "SELECT runs.id, workspace, title, model, settings, tuned, source, labels FROM runs JOIN workspaces ON workspaces.id = workspace ORDER BY runs.id"_L1)
                : QList<QVariantList>()) {
            HierarchyPtr &tree = trees[row[1].toLongLong()];
            const auto read = tree
                ? tree
                : hierarchyFrom(m_database->run("SELECT tree, keys FROM hierarchies WHERE workspace = ?"_L1, {row[1]})
                                    .value(0, QVariantList(2)),
                                m_path);
            if (!read)
                return failure(read.error());
            tree = *read;
            QStringList paths;
            std::vector<Outcome> outcomes;
            for (
                const QVariantList &photo : m_database->run(
                    "SELECT path, truth, predicted, margin FROM outcomes JOIN photos ON id = photo WHERE run = ? ORDER BY outcomes.rowid"_L1,
                    {row[0]})) {
                const Outcome outcome{tree->findLeaf(NodeKey(photo[1].toLongLong())),
                                      tree->findLeaf(NodeKey(photo[2].toLongLong())), photo[3].toFloat()};
                if (outcome.truth != noNode && outcome.predicted != noNode) {
                    paths.append(photo[0].toString());
                    outcomes.push_back(outcome);
                }
            }
            const RunInfo info{row[2].toString(), row[3].toString(), row[4].toString(), row[5].toBool(),
                               sourceOf(row[6], row[7]).title()};
            pins.append({row[0].toLongLong(), row[1].toLongLong(), std::make_shared<Run>(info, tree, paths, outcomes)});
        }
        return pins;
    });
}

void ProjectFile::queue(QLatin1StringView sql, const QVariantList &values)
{
    m_queue.append({sql, values});
}

/// These are no edits, so a project that is only read must not be left with them in its queue.
void ProjectFile::noteSetting(const QString &name, const QVariant &value)
{
    const bool isAlone = m_queue.isEmpty();
    queue("REPLACE INTO settings VALUES (?, ?)"_L1, {name, value});
    if (isAlone && !commit())
        dropQueue();
}

void ProjectFile::setModel(const QString &name)
{
    noteSetting(u"model"_s, QFileInfo::exists(name) ? QFileInfo(name).absoluteFilePath() : name);
}

void ProjectFile::setCurrentWorkspace(qint64 id)
{
    noteSetting(u"workspace"_s, id);
}

void ProjectFile::addWorkspace(const Workspace &workspace)
{
    const auto &[name, labels, options] = workspace.source;
    queue("INSERT INTO workspaces VALUES (?, ?, ?, ?, 0, NULL)"_L1,
          {workspace.id, name, labels ? QVariant(*labels) : QVariant(), workspace.fingerprint});
    setMethod(workspace.id, workspace.method);
    apply(workspace.id,
          {.hierarchy = workspace.hierarchy, .decisions = workspace.decisions, .mappings = workspace.mappings});
}

void ProjectFile::removeWorkspace(qint64 id)
{
    queue("DELETE FROM workspaces WHERE id = ?"_L1, {id});
}

void ProjectFile::markEdited(qint64 workspace)
{
    queue("UPDATE workspaces SET edited = 1 WHERE id = ?"_L1, {workspace});
}

void ProjectFile::setMethod(qint64 workspace, const MethodChoice &method)
{
    queue("UPDATE workspaces SET method = ? WHERE id = ?"_L1, {toText(methodJson(method)), workspace});
}

void ProjectFile::apply(qint64 workspace, const Edit &edit)
{
    for (const DescriptionSet &set : edit.sets) {
        queue("INSERT INTO description_sets VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET tag = excluded.tag, "
              "enabled = excluded.enabled, fingerprint = excluded.fingerprint"_L1,
              {workspace, set.name, set.tag, set.enabled, set.fingerprint});
    }
    QString lastSet;
    for (const auto &[set, leaf, entry] : edit.descriptions) {
        if (std::exchange(lastSet, set) != set)
            queue("INSERT OR IGNORE INTO description_sets (workspace, name) VALUES (?, ?)"_L1, {workspace, set});
        queue("REPLACE INTO descriptions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_L1,
              {entry.id, workspace, set, std::to_underlying(leaf), entry.text, entry.group, entry.level, entry.question,
               entry.model, entry.enabled, entry.proposed});
    }
    for (const PlacedDescription &placed : edit.removedDescriptions)
        queue("DELETE FROM descriptions WHERE id = ?"_L1, {placed.description.id});
    for (const QString &name : edit.removedSets)
        queue("DELETE FROM description_sets WHERE workspace = ? AND name = ?"_L1, {workspace, name});
    for (const auto &[path, leaf] : edit.decisions.asKeyValueRange()) {
        queue("INSERT OR IGNORE INTO photos (path) VALUES (?)"_L1, {path});
        if (leaf == NodeKey::None)
            queue("DELETE FROM decisions WHERE workspace = ? AND photo = (SELECT id FROM photos WHERE path = ?)"_L1,
                  {workspace, path});
        else
            queue("REPLACE INTO decisions SELECT ?, id, ? FROM photos WHERE path = ?"_L1,
                  {workspace, std::to_underlying(leaf), path});
    }
    for (const auto &[label, leaf] : edit.mappings.asKeyValueRange()) {
        if (leaf == NodeKey::None)
            queue("DELETE FROM mappings WHERE workspace = ? AND label = ?"_L1, {workspace, label});
        else
            queue("REPLACE INTO mappings VALUES (?, ?, ?)"_L1, {workspace, label, std::to_underlying(leaf)});
    }
    if (edit.hierarchy) {
        OrderedJson keys = OrderedJson::array();
        for (NodeId node = rootNode; node < edit.hierarchy->size(); ++node)
            keys.push_back(edit.hierarchy->keyOf(node));
        queue("REPLACE INTO hierarchies VALUES (?, ?, ?)"_L1,
              {workspace, formatJsonHierarchy(*edit.hierarchy), toText(keys)});
    }
}

void ProjectFile::addPhoto(const QString &path, const QString &label, int place)
{
    queue(
        "INSERT INTO photos (path, label, place) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET label = excluded.label, place = excluded.place"_L1,
        {path, label, place});
}

void ProjectFile::clearPhotos()
{
    queue("DELETE FROM photos WHERE id NOT IN (SELECT photo FROM decisions UNION SELECT photo FROM outcomes)"_L1);
    queue("UPDATE photos SET place = NULL"_L1);
}

void ProjectFile::addRun(const PinnedRun &pin)
{
    const Run &run = *pin.run;
    queue("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)"_L1,
          {pin.id, pin.workspace, run.title, run.model, run.settings, run.isTuned});
    const auto keyOf = [&](NodeId leaf) { return std::to_underlying(run.hierarchy->keyOf(leaf)); };
    for (const auto &[path, outcome] : std::views::zip(run.paths, run.outcomes)) {
        queue("INSERT OR IGNORE INTO photos (path) VALUES (?)"_L1, {path});
        queue("INSERT INTO outcomes SELECT ?, id, ?, ?, ? FROM photos WHERE path = ?"_L1,
              {pin.id, keyOf(outcome.truth), keyOf(outcome.predicted), outcome.margin, path});
    }
}

void ProjectFile::setTruth(qint64 run, const QString &path, NodeKey truth)
{
    queue("UPDATE outcomes SET truth = ? WHERE run = ? AND photo = (SELECT id FROM photos WHERE path = ?)"_L1,
          {std::to_underlying(truth), run, path});
}

void ProjectFile::removeRun(qint64 id)
{
    queue("DELETE FROM runs WHERE id = ?"_L1, {id});
}

Result<> ProjectFile::commit()
{
    if (m_queue.isEmpty())
        return {};
    try {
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
        .and_then([&] { return m_exists ? reading<QByteArray>(m_path, takeSnapshot) : QByteArray(); })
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
