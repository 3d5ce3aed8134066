#pragma once

#include "engine/evaluation/run.h"
#include "engine/project/file/projectfile.h"
#include "engine/project/workspace.h"

namespace taxoscope {

struct PinnedRun
{
    qint64 id = 0;
    qint64 workspace = 0;
    RunPtr run;
};

/// A project's rows about pinned runs. Writes queue up in its file.
class RunTable
{
public:
    explicit RunTable(ProjectFile &file)
        : m_file(file)
    {
    }

    /// Those of these workspaces, in the order of their pinning.
    [[nodiscard]] Result<QList<PinnedRun>> read(const QList<WorkspaceInfo> &workspaces) const;

    void add(const PinnedRun &pin);
    void setTruth(qint64 run, const QString &path, NodeKey truth);
    void rename(qint64 id, const QString &title);
    void remove(qint64 id);

private:
    [[nodiscard]] RunPtr readRun(qint64 id, const RunInfo &info, const HierarchyPtr &tree) const;

    ProjectFile &m_file;
};

} // namespace taxoscope
