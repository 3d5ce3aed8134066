#include "engine/project/file/runtable.h"

#include "engine/project/file/workspacetable.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

Result<QList<PinnedRun>> RunTable::read(const QList<WorkspaceInfo> &workspaces) const
{
    return m_file.reading<QList<PinnedRun>>([&]() -> Result<QList<PinnedRun>> {
        QList<PinnedRun> pins;
        for (const WorkspaceInfo &workspace : workspaces) {
            const QList<QVariantList> runs = m_file.rows(
                "SELECT id, title, model, settings, tuned FROM runs WHERE workspace = ?"_L1, {workspace.id});
            const Result<HierarchyPtr> tree =
                runs.isEmpty() ? nullptr : WorkspaceTable(m_file).readHierarchy(workspace.id);
            if (!tree)
                return failure(tree.error());
            for (const QVariantList &row : runs) {
                const RunInfo info{row[1].toString(), row[2].toString(), row[3].toString(), row[4].toBool(),
                                   workspace.source.title()};
                pins.append({row[0].toLongLong(), workspace.id, readRun(row[0].toLongLong(), info, *tree)});
            }
        }
        std::ranges::sort(pins, {}, &PinnedRun::id);
        return pins;
    });
}

RunPtr RunTable::readRun(qint64 id, const RunInfo &info, const HierarchyPtr &tree) const
{
    constexpr auto sql = "SELECT path, truth, predicted, margin FROM outcomes JOIN photos ON id = photo "
                         "WHERE run = ? ORDER BY outcomes.rowid"_L1;
    QStringList paths;
    std::vector<Outcome> outcomes;
    for (const QVariantList &row : m_file.rows(sql, {id})) {
        const Outcome outcome{tree->findLeaf(NodeKey(row[1].toLongLong())),
                              tree->findLeaf(NodeKey(row[2].toLongLong())), row[3].toFloat()};
        if (outcome.truth != noNode && outcome.predicted != noNode) {
            paths.append(row[0].toString());
            outcomes.push_back(outcome);
        }
    }
    return std::make_shared<Run>(info, tree, paths, outcomes);
}

void RunTable::add(const PinnedRun &pin)
{
    const Run &run = *pin.run;
    m_file.queue("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)"_L1,
                 {pin.id, pin.workspace, run.title, run.model, run.settings, run.isTuned});
    const auto keyOf = [&](NodeId leaf) { return std::to_underlying(run.hierarchy->keyOf(leaf)); };
    for (const auto &[path, outcome] : std::views::zip(run.paths, run.outcomes)) {
        m_file.queue("INSERT OR IGNORE INTO photos (path) VALUES (?)"_L1, {path});
        m_file.queue("INSERT INTO outcomes SELECT ?, id, ?, ?, ? FROM photos WHERE path = ?"_L1,
                     {pin.id, keyOf(outcome.truth), keyOf(outcome.predicted), outcome.margin, path});
    }
}

void RunTable::setTruth(qint64 run, const QString &path, NodeKey truth)
{
    m_file.queue("UPDATE outcomes SET truth = ? WHERE run = ? AND photo = (SELECT id FROM photos WHERE path = ?)"_L1,
                 {std::to_underlying(truth), run, path});
}

void RunTable::rename(qint64 id, const QString &title)
{
    m_file.queue("UPDATE runs SET title = ? WHERE id = ?"_L1, {title, id});
}

void RunTable::remove(qint64 id)
{
    m_file.queue("DELETE FROM runs WHERE id = ?"_L1, {id});
}

} // namespace taxoscope
