#include "app/commands/setup.h"

#include "app/commands/console.h"
#include "engine/project/projectfile.h"
#include "engine/prompts/method.h"
#include "engine/session/publisheddescriptions.h"

#include <algorithm>

namespace taxoscope {
namespace {

Result<Setup> fromProject(Options options, const ProjectFile &file)
{
    return file.readContents().and_then([&](const ProjectFile::Contents &contents) -> Result<Setup> {
        const auto current = std::ranges::find(contents.workspaces, contents.currentWorkspace, &WorkspaceInfo::id);
        if (current == contents.workspaces.end())
            return failure(Tr::tr("%1 has no hierarchy yet; choose one in the window.").arg(file.path()));
        if (!options.namesModel && !contents.model.isEmpty())
            options.model.name = contents.model;
        return file.readWorkspace(*current).transform([&](const Workspace &workspace) {
            options.hierarchy = workspace.source;
            options.method = options.methodOver(workspace.method);
            if (!options.namesMethod)
                options.methods = {workspace.method.name};
            Setup setup{options, workspace, contents.labelByPath};
            setup.labelByPath.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
            return setup;
        });
    });
}

} // namespace

Result<Setup> Setup::load(const Options &options)
{
    if (options.project.isEmpty())
        return console::load(options.hierarchy).transform([&](const HierarchyPtr &hierarchy) {
            Workspace workspace{{.source = options.hierarchy}, hierarchy};
            workspace.method.descriptions = bundledDescriptions(options.hierarchy, hierarchy);
            return Setup{options, workspace};
        });
    return ProjectFile::open(options.project, ProjectFile::Access::Read)
        .and_then([&](const std::unique_ptr<ProjectFile> &file) { return fromProject(options, *file); });
}

Result<MethodChoice> Setup::described(MethodChoice choice) const
{
    QList<DescriptionFile> files = options.descriptions;
    files.removeIf([&](const DescriptionFile &file) { return !methodNamed(choice.name).takes(file.tag); });
    return withPublished(files, choice, workspace.hierarchy, {})
        .and_then(std::bind_back(loadDescriptions, workspace.hierarchy))
        .transform([&](const LoadedDescriptions &loaded) {
            std::ranges::for_each(loaded.warnings, console::tellOnce);
            choice.descriptions = workspace.method.descriptions + workspace.newAmong(loaded.sets);
            return options.model.fitting(choice);
        });
}

} // namespace taxoscope
