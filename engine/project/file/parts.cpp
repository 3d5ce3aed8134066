#include "engine/project/file/parts.h"

#include "engine/base/files.h"
#include "engine/embedding/embedder.h"
#include "engine/image/cutout.h"
#include "engine/project/file/phototable.h"
#include "engine/project/file/storedproject.h"
#include "engine/project/file/workspacetable.h"
#include "engine/session/session.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString shardOf(const ProjectFile &file)
{
    return file.setting(u"shard"_s).toString();
}

Result<> checkShards(const QStringList &shards)
{
    QStringList missing;
    for (const QString &shard : shards) {
        const QString count = shard.section(u'/', 1);
        for (int index = 1; index <= count.toInt() && missing.size() < 10; ++index) {
            if (const QString other = QString::number(index) + u'/' + count;
                !shards.contains(other) && !missing.contains(other))
                missing.append(other);
        }
    }
    if (missing.isEmpty())
        return {};
    return failure(
        Tr::tr("Shards are missing: %1. Run them again, or merge without them by --partial.").arg(missing.join(u", ")));
}

Result<> absorb(ProjectFile &whole, Workspace &joined, const QString &model, const StoredProject &part)
{
    if (part.contents.model != model || part.workspace.fingerprint != joined.fingerprint)
        return failure(Tr::tr("%1 has another model or hierarchy than the first project; merge only parts of one run.")
                           .arg(part.file->path()));
    // A part has a bare row for each photo that is decided, but belongs to another shard.
    for (const QVariantList &row :
         part.file->select("SELECT path, label, place, hash, captured, cleared FROM photos"_L1))
        whole.queue("INSERT INTO photos (path, label, place, hash, captured, cleared) VALUES (?, ?, ?, ?, ?, ?) "
                    "ON CONFLICT DO UPDATE SET label = coalesce(label, excluded.label), place = coalesce(place, "
                    "excluded.place), "
                    "hash = coalesce(hash, excluded.hash), captured = coalesce(captured, excluded.captured), "
                    "cleared = coalesce(cleared, excluded.cleared)"_L1,
                    row);
    for (const QVariantList &row : part.file->select("SELECT key, value FROM embeddings"_L1))
        whole.queue("INSERT OR IGNORE INTO embeddings VALUES (?, ?)"_L1, row);

    joined.adoptDecisions(part.workspace);
    Edit edit{.decisions = joined.decisions, .organisms = part.workspace.organisms, .deployments = joined.deployments};
    for (const Deployment &deployment : part.workspace.deployments) {
        if (!edit.deployments->contains(deployment))
            edit.deployments->append(deployment);
    }
    edit.applyTo(joined);
    WorkspaceTable(whole).apply(joined.id, edit);
    if (!joined.decisions.isEmpty())
        WorkspaceTable(whole).markEdited(joined.id);
    return whole.commit();
}

} // namespace

Result<> checkReplaceable(const QString &project)
{
    if (!QFileInfo::exists(project))
        return {};
    return ProjectFile::open(project, ProjectFile::Access::Write)
        .and_then([&](const std::unique_ptr<ProjectFile> &file) -> Result<> {
            if (file->setting(u"shard"_s).isValid()
                && file->select("SELECT 1 FROM workspaces WHERE edited"_L1).isEmpty())
                return {};
            return failure(Tr::tr("%1 holds work of yours, which this would replace; give another name.").arg(project));
        });
}

Result<> writePart(const Session &session, const Workspace &workspace, Shard shard, const QString &path)
{
    const QTemporaryDir scratch;
    const std::unique_ptr<ProjectFile> file = ProjectFile::create(scratch.filePath(u"part"_s));
    Workspace stored = workspace;
    stored.id = 1;
    stored.method = session.method();
    qint64 lastId = 0;
    WorkspaceTable(*file).add(stored);
    WorkspaceTable(*file).apply(stored.id, additionOf(stored.method.descriptions, lastId));
    file->setCurrentWorkspace(stored.id);
    file->setModel(session.model().name);
    file->setSetting(u"shard"_s, u"%1/%2"_s.arg(shard.index).arg(shard.count));

    PhotoTable photos(*file);
    qint64 place = 0;
    for (const Photo &photo : session.photos()) {
        const QString whole = absolutePath(photo.path);
        const QString frame = Cutout::of(whole).file;
        photos.add(frame, ++place);
        photos.add(whole, ++place);
        if (photo.isCleared)
            photos.setCleared(whole, true);
        if (!photo.encoded)
            continue;
        photos.setFingerprint(frame, photo.encoded->fingerprint());
        for (const auto &[key, value] : session.embedder()->toCarry(photo.path, *photo.encoded, photo.closer.get()))
            file->queue("INSERT OR IGNORE INTO embeddings VALUES (?, ?)"_L1, {key, value});
    }
    return file->commit().and_then([&] { return file->copyTo(path); }).transform([](auto &&) {});
}

Result<> mergeProjects(const QStringList &parts, const QString &path, bool isPartial)
{
    const QTemporaryDir scratch;
    Result<StoredProject> first = StoredProject::read(parts.first());
    const auto whole =
        first.and_then([&](const StoredProject &part) { return part.file->copyTo(scratch.filePath(u"whole"_s)); });
    if (!whole)
        return failure(whole.error());
    ProjectFile &file = **whole;
    QStringList shards{shardOf(*first->file)};
    for (const QString &other : parts.sliced(1)) {
        const Result<> absorbed = StoredProject::read(other).and_then([&](const StoredProject &part) {
            shards.append(shardOf(*part.file));
            return absorb(file, first->workspace, first->contents.model, part);
        });
        if (!absorbed)
            return absorbed;
    }
    // Bursts are neighbours, and boxes come after all frames.
    file.queue("UPDATE photos SET place = sorted.number FROM (SELECT id, row_number() OVER (ORDER BY instr(path, ?) > "
               "0, path) AS number "
               "FROM photos WHERE place NOT NULL) AS sorted WHERE photos.id = sorted.id"_L1,
               {QString(Cutout::marker)});
    file.setSetting(u"shard"_s, QString());
    return (isPartial ? Result<>() : checkShards(shards))
        .and_then([&] { return file.commit(); })
        .and_then([&] { return file.copyTo(path); })
        .transform([](auto &&) {});
}

} // namespace taxoscope
