#include "engine/project/file/storedproject.h"

#include "engine/project/file/workspacetable.h"

#include <algorithm>

namespace taxoscope {

Result<StoredProject> StoredProject::open(const QString &path, ProjectFile::Access access)
{
    StoredProject project;
    return ProjectFile::open(path, access)
        .and_then([&](std::unique_ptr<ProjectFile> opened) {
            project.file = std::move(opened);
            return project.file->readContents();
        })
        .and_then([&](const ProjectFile::Contents &read) {
            project.contents = read;
            return WorkspaceTable(*project.file).list();
        })
        .and_then([&](const QList<WorkspaceInfo> &listed) {
            project.workspaces = listed;
            const auto current = std::ranges::find(listed, project.contents.currentWorkspace, &WorkspaceInfo::id);
            return current == listed.end() ? Workspace() : WorkspaceTable(*project.file).read(*current);
        })
        .transform([&](const Workspace &current) {
            project.workspace = current;
            return std::move(project);
        });
}

Result<StoredProject> StoredProject::read(const QString &path)
{
    Result<StoredProject> project = open(path, ProjectFile::Access::Read);
    if (project && !project->workspace.hierarchy)
        return failure(Tr::tr("%1 has no hierarchy yet; choose one in the window.").arg(project->file->path()));
    return project;
}

} // namespace taxoscope
