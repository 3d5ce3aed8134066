#pragma once

#include "engine/project/file/projectfile.h"
#include "engine/project/workspace.h"

namespace taxoscope {

/// A project's file, with what it takes to begin work on it.
struct StoredProject
{
    [[nodiscard]] static Result<StoredProject> open(const QString &path, ProjectFile::Access access);
    /// Opens it for reading, and fails unless it has a hierarchy.
    [[nodiscard]] static Result<StoredProject> read(const QString &path);

    std::unique_ptr<ProjectFile> file;
    ProjectFile::Contents contents = {};
    QList<WorkspaceInfo> workspaces = {};
    /// The current one. Its hierarchy is null if none was chosen yet.
    Workspace workspace = {};
};

} // namespace taxoscope
