#include "engine/project/file/workspacetable.h"

#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/image/cutout.h"
#include "engine/prompts/methodjson.h"

#include <QTimeZone>

using namespace Qt::StringLiterals;

namespace taxoscope {

Result<QList<WorkspaceInfo>> WorkspaceTable::list() const
{
    return m_file.reading<QList<WorkspaceInfo>>([&] {
        QList<WorkspaceInfo> all;
        for (const QVariantList &row :
             m_file.rows("SELECT id, source, labels, fingerprint, edited FROM workspaces"_L1)) {
            const HierarchySource source{row[1].toString(),
                                         row[2].isNull() ? std::nullopt : std::optional(row[2].toString())};
            all.append({row[0].toLongLong(), source, row[3].toByteArray(), row[4].toBool()});
        }
        return all;
    });
}

Result<HierarchyPtr> WorkspaceTable::readHierarchy(qint64 workspace) const
{
    return m_file.reading<HierarchyPtr>([&] {
        const QVariantList row = m_file.rows("SELECT tree, keys FROM hierarchies WHERE workspace = ?"_L1, {workspace})
                                     .value(0, QVariantList(2));
        return parseJsonHierarchy(row[0].toString(), m_file.path()).transform([&](const Hierarchy &parsed) {
            const Json keys = Json::parse(row[1].toString().toStdString());
            std::vector<Hierarchy::Entry> entries = parsed.entries();
            for (std::size_t index = 0; index < entries.size(); ++index)
                entries[index].key = keys.at(index).get<NodeKey>();
            return std::make_shared<const Hierarchy>(std::move(entries), parsed.prompting());
        });
    });
}

Result<Workspace> WorkspaceTable::read(const WorkspaceInfo &info) const
{
    return readHierarchy(info.id).and_then([&](const HierarchyPtr &hierarchy) {
        return m_file.reading<Workspace>([&] {
            const QVariant method =
                m_file.rows("SELECT method FROM workspaces WHERE id = ?"_L1, {info.id}).value(0).value(0);
            Workspace workspace{info, hierarchy, methodFrom(Json::parse(method.toString().toStdString()))};
            Edit content = readContent(info.id);
            // Format 1 has no names.
            for (Decision &decision : content.decisions) {
                if (const NodeId node = hierarchy->find(decision.node); decision.name.isEmpty() && node != noNode)
                    std::tie(decision.name, decision.scientificName) =
                        std::tie(hierarchy->node(node).name, hierarchy->node(node).scientificName);
            }
            content.applyTo(workspace);
            workspace.relinkDecisions();
            return workspace;
        });
    });
}

/// As an edit of a workspace that has only its hierarchy.
Edit WorkspaceTable::readContent(qint64 workspace) const
{
    Edit all{.decisions = readDecisions(workspace)};
    for (const QVariantList &row : m_file.rows(
             "SELECT name, tag, enabled, fingerprint FROM description_sets WHERE workspace = ?"_L1, {workspace}))
        all.sets.append({row[0].toString(), row[1].toString(), row[2].toBool(), row[3].toByteArray()});
    for (const QVariantList &row :
         m_file.rows("SELECT set_name, node, text, question_group, level, question, model, enabled, proposed, id "
                     "FROM descriptions WHERE workspace = ?"_L1,
                     {workspace})) {
        all.descriptions.append({row[0].toString(),
                                 NodeKey(row[1].toLongLong()),
                                 {row[2].toString(), row[3].toString(), row[4].toInt(), row[5].toString(),
                                  row[6].toString(), row[7].toBool(), row[8].toBool(), row[9].toLongLong()}});
    }
    for (const QVariantList &row : m_file.rows("SELECT path, organism FROM photos WHERE organism NOT NULL"_L1))
        all.organisms.insert(row[0].toString(), row[1].toLongLong());
    all.deployments = parseDeployments(m_file.setting(u"deployments"_s).toString()).value_or(Deployments());
    for (const QVariantList &row : m_file.rows("SELECT label, node FROM mappings WHERE workspace = ?"_L1, {workspace}))
        all.mappings.insert(row[0].toString(), NodeKey(row[1].toLongLong()));
    return all;
}

Decisions WorkspaceTable::readDecisions(qint64 workspace) const
{
    constexpr auto sql = "SELECT own.path, node, name, scientific_name, made, frame.hash, frame.captured "
                         "FROM decisions JOIN photos AS own ON own.id = photo "
                         "LEFT JOIN photos AS frame ON frame.path = substr(own.path, 1, instr(own.path || ?, ?) - 1) "
                         "WHERE workspace = ?"_L1;
    Decisions decisions;
    for (const QVariantList &row : m_file.rows(sql, {QString(Cutout::marker), QString(Cutout::marker), workspace})) {
        const QDateTime made =
            row[4].isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row[4].toLongLong(), QTimeZone::UTC);
        const Fingerprint photo{row[5].toByteArray(), row[6].toString()};
        decisions.insert(row[0].toString(),
                         {NodeKey(row[1].toLongLong()), row[2].toString(), row[3].toString(), made, photo});
    }
    return decisions;
}

void WorkspaceTable::add(const Workspace &workspace)
{
    const auto &[name, labels, options] = workspace.source;
    m_file.queue("INSERT INTO workspaces VALUES (?, ?, ?, ?, 0, NULL)"_L1,
                 {workspace.id, name, labels ? QVariant(*labels) : QVariant(), workspace.fingerprint});
    setMethod(workspace.id, workspace.method);
    apply(workspace.id,
          {.hierarchy = workspace.hierarchy,
           .decisions = workspace.decisions,
           .mappings = workspace.mappings,
           .organisms = workspace.organisms,
           .deployments = workspace.deployments});
}

void WorkspaceTable::remove(qint64 id)
{
    m_file.queue("DELETE FROM workspaces WHERE id = ?"_L1, {id});
}

void WorkspaceTable::markEdited(qint64 workspace)
{
    m_file.queue("UPDATE workspaces SET edited = 1 WHERE id = ?"_L1, {workspace});
}

void WorkspaceTable::setMethod(qint64 workspace, const MethodChoice &method)
{
    m_file.queue("UPDATE workspaces SET method = ? WHERE id = ?"_L1, {toText(methodJson(method)), workspace});
}

void WorkspaceTable::apply(qint64 workspace, const Edit &edit)
{
    for (const DescriptionSet &set : edit.sets) {
        m_file.queue(
            "INSERT INTO description_sets VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET tag = excluded.tag, "
            "enabled = excluded.enabled, fingerprint = excluded.fingerprint"_L1,
            {workspace, set.name, set.tag, set.enabled, set.fingerprint});
    }
    QString lastSet;
    for (const auto &[set, leaf, entry] : edit.descriptions) {
        if (std::exchange(lastSet, set) != set)
            m_file.queue("INSERT OR IGNORE INTO description_sets (workspace, name) VALUES (?, ?)"_L1, {workspace, set});
        m_file.queue("REPLACE INTO descriptions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_L1,
                     {entry.id, workspace, set, std::to_underlying(leaf), entry.text, entry.group, entry.level,
                      entry.question, entry.model, entry.enabled, entry.proposed});
    }
    for (const PlacedDescription &placed : edit.removedDescriptions)
        m_file.queue("DELETE FROM descriptions WHERE id = ?"_L1, {placed.description.id});
    for (const QString &name : edit.removedSets)
        m_file.queue("DELETE FROM description_sets WHERE workspace = ? AND name = ?"_L1, {workspace, name});
    applySurvey(workspace, edit);
    for (const auto &[label, leaf] : edit.mappings.asKeyValueRange()) {
        if (leaf == NodeKey::None)
            m_file.queue("DELETE FROM mappings WHERE workspace = ? AND label = ?"_L1, {workspace, label});
        else
            m_file.queue("REPLACE INTO mappings VALUES (?, ?, ?)"_L1, {workspace, label, std::to_underlying(leaf)});
    }
    if (edit.hierarchy) {
        OrderedJson keys = OrderedJson::array();
        for (NodeId node = rootNode; node < edit.hierarchy->size(); ++node)
            keys.push_back(edit.hierarchy->keyOf(node));
        m_file.queue("REPLACE INTO hierarchies VALUES (?, ?, ?)"_L1,
                     {workspace, formatJsonHierarchy(*edit.hierarchy), toText(keys)});
    }
}

void WorkspaceTable::applySurvey(qint64 workspace, const Edit &edit)
{
    for (const auto &[path, decision] : edit.decisions.asKeyValueRange()) {
        m_file.queue("INSERT OR IGNORE INTO photos (path) VALUES (?)"_L1, {path});
        if (decision.isMade())
            m_file.queue("REPLACE INTO decisions SELECT ?, id, ?, ?, ?, ? FROM photos WHERE path = ?"_L1,
                         {workspace, std::to_underlying(decision.node), decision.name, decision.scientificName,
                          decision.made.isValid() ? QVariant(decision.made.toMSecsSinceEpoch()) : QVariant(), path});
        else
            m_file.queue(
                "DELETE FROM decisions WHERE workspace = ? AND photo = (SELECT id FROM photos WHERE path = ?)"_L1,
                {workspace, path});
        // So that it is found again, even if the program ends before the keeper of the photos gets to it.
        if (!decision.photo.hash.isEmpty())
            m_file.queue("UPDATE photos SET hash = ?, captured = ? WHERE path = ? AND hash IS NULL"_L1,
                         {decision.photo.hash, decision.photo.captured, Cutout::of(path).file});
    }
    for (const auto &[path, organism] : edit.organisms.asKeyValueRange())
        m_file.queue(
            "INSERT INTO photos (path, organism) VALUES (?, nullif(?, 0)) ON CONFLICT DO UPDATE SET organism = excluded.organism"_L1,
            {path, organism});
    if (edit.deployments)
        m_file.queue("REPLACE INTO settings VALUES ('deployments', ?)"_L1,
                     {formatCsv(deploymentTable(*edit.deployments))});
}

} // namespace taxoscope
