#include "engine/project/projectfile.h"

#include "engine/base/files.h"
#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/image/cutout.h"
#include "engine/project/schema.h"
#include "engine/prompts/methodjson.h"
#include "engine/store/database.h"

#include <QDir>
#include <QTimeZone>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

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

Result<> ProjectFile::check()
{
    return reading<void>(m_path, [&]() -> Result<> {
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
    return reading<Contents>(m_path, [&] {
        const auto highest = [&](QLatin1StringView sql) { return m_database->run(sql).first().first().toLongLong(); };
        Contents contents{.model = setting(u"model"_s).toString(),
                          .currentWorkspace = setting(u"workspace"_s).toLongLong(),
                          .lastDescriptionId = highest("SELECT max(id) FROM descriptions"_L1),
                          .lastPlace = highest("SELECT max(place) FROM photos"_L1),
                          .carriesEmbeddings = highest("SELECT max(rowid) FROM embeddings"_L1) > 0};
        for (const QVariantList &row :
             m_database->run("SELECT id, source, labels, fingerprint, edited FROM workspaces"_L1)) {
            contents.workspaces.append(
                {row[0].toLongLong(), sourceOf(row[1], row[2]), row[3].toByteArray(), row[4].toBool()});
        }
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

Result<Workspace> ProjectFile::readCurrentWorkspace(const Contents &contents) const
{
    const auto current = std::ranges::find(contents.workspaces, contents.currentWorkspace, &WorkspaceInfo::id);
    if (current == contents.workspaces.end())
        return failure(Tr::tr("%1 has no hierarchy yet; choose one in the window.").arg(m_path));
    return readWorkspace(*current);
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
        for (
            const QVariantList &row : m_database->run(
                "SELECT own.path, node, name, scientific_name, made, frame.hash, frame.captured FROM decisions JOIN "
                "photos AS own ON own.id = photo "
                "LEFT JOIN photos AS frame ON frame.path = substr(own.path, 1, instr(own.path || ?, ?) - 1) WHERE workspace = ?"_L1,
                {QString(Cutout::marker), QString(Cutout::marker), info.id})) {
            const QDateTime made =
                row[4].isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row[4].toLongLong(), QTimeZone::UTC);
            all.decisions.insert(row[0].toString(),
                                 {NodeKey(row[1].toLongLong()),
                                  row[2].toString(),
                                  row[3].toString(),
                                  made,
                                  {row[5].toByteArray(), row[6].toString()}});
        }
        for (const QVariantList &row : m_database->run("SELECT path, organism FROM photos WHERE organism NOT NULL"_L1))
            all.organisms.insert(row[0].toString(), row[1].toLongLong());
        all.deployments = parseDeployments(setting(u"deployments"_s).toString()).value_or(Deployments());
        for (const QVariantList &row :
             m_database->run("SELECT label, node FROM mappings WHERE workspace = ?"_L1, {info.id}))
            all.mappings.insert(row[0].toString(), NodeKey(row[1].toLongLong()));
        return hierarchyFrom(stored, m_path).transform([&](const HierarchyPtr &hierarchy) {
            Workspace workspace{info, hierarchy, methodFrom(Json::parse(stored[2].toString().toStdString()))};
            // Format 1 has no names.
            for (Decision &decision : all.decisions) {
                if (const NodeId node = hierarchy->find(decision.node); decision.name.isEmpty() && node != noNode)
                    std::tie(decision.name, decision.scientificName) =
                        std::tie(hierarchy->node(node).name, hierarchy->node(node).scientificName);
            }
            all.applyTo(workspace);
            workspace.relinkDecisions();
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

QList<QVariantList> ProjectFile::select(QLatin1StringView sql, const QVariantList &values) const
{
    return reading<QList<QVariantList>>(m_path,
                                        [&] { return m_exists ? m_database->run(sql, values) : QList<QVariantList>(); })
        .value_or(QList<QVariantList>());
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

void ProjectFile::addWorkspace(const Workspace &workspace)
{
    const auto &[name, labels, options] = workspace.source;
    queue("INSERT INTO workspaces VALUES (?, ?, ?, ?, 0, NULL)"_L1,
          {workspace.id, name, labels ? QVariant(*labels) : QVariant(), workspace.fingerprint});
    setMethod(workspace.id, workspace.method);
    apply(workspace.id,
          {.hierarchy = workspace.hierarchy,
           .decisions = workspace.decisions,
           .mappings = workspace.mappings,
           .organisms = workspace.organisms,
           .deployments = workspace.deployments});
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
    applySurvey(workspace, edit);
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

void ProjectFile::applySurvey(qint64 workspace, const Edit &edit)
{
    for (const auto &[path, decision] : edit.decisions.asKeyValueRange()) {
        queue("INSERT OR IGNORE INTO photos (path) VALUES (?)"_L1, {path});
        if (decision.isMade())
            queue("REPLACE INTO decisions SELECT ?, id, ?, ?, ?, ? FROM photos WHERE path = ?"_L1,
                  {workspace, std::to_underlying(decision.node), decision.name, decision.scientificName,
                   decision.made.isValid() ? QVariant(decision.made.toMSecsSinceEpoch()) : QVariant(), path});
        else
            queue("DELETE FROM decisions WHERE workspace = ? AND photo = (SELECT id FROM photos WHERE path = ?)"_L1,
                  {workspace, path});
        // So that it is found again, even if the program ends before the keeper of the photos gets to it.
        if (!decision.photo.hash.isEmpty())
            queue("UPDATE photos SET hash = ?, captured = ? WHERE path = ? AND hash IS NULL"_L1,
                  {decision.photo.hash, decision.photo.captured, Cutout::of(path).file});
    }
    for (const auto &[path, organism] : edit.organisms.asKeyValueRange())
        queue(
            "INSERT INTO photos (path, organism) VALUES (?, nullif(?, 0)) ON CONFLICT DO UPDATE SET organism = excluded.organism"_L1,
            {path, organism});
    if (edit.deployments)
        queue("REPLACE INTO settings VALUES ('deployments', ?)"_L1, {formatCsv(deploymentTable(*edit.deployments))});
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
