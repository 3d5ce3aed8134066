#pragma once

#include "engine/project/edit.h"
#include "engine/project/file/projectfile.h"

namespace taxoscope {

/// A project's rows about its workspaces. Writes queue up in its file.
class WorkspaceTable
{
public:
    explicit WorkspaceTable(ProjectFile &file)
        : m_file(file)
    {
    }

    [[nodiscard]] Result<QList<WorkspaceInfo>> list() const;
    [[nodiscard]] Result<HierarchyPtr> readHierarchy(qint64 workspace) const;
    [[nodiscard]] Result<Workspace> read(const WorkspaceInfo &info) const;

    /// Without its descriptions.
    void add(const Workspace &workspace);
    void remove(qint64 id);
    void markEdited(qint64 workspace);
    void setMethod(qint64 workspace, const MethodChoice &method);
    void apply(qint64 workspace, const Edit &edit);

private:
    [[nodiscard]] Edit readContent(qint64 workspace) const;
    [[nodiscard]] Decisions readDecisions(qint64 workspace) const;
    void applySurvey(qint64 workspace, const Edit &edit);

    ProjectFile &m_file;
};

} // namespace taxoscope
