#include "app/commands/setup.h"

#include "app/commands/console.h"
#include "engine/describing/publisheddescriptions.h"
#include "engine/evaluation/labelledset.h"
#include "engine/hierarchy/checklist.h"
#include "engine/prompts/method.h"

#include <algorithm>

namespace taxoscope {
namespace {

Setup fromProject(Options options, const StoredProject &project)
{
    const auto &[file, contents, workspaces, workspace] = project;
    options.model.carrier = contents.carriesEmbeddings ? file->path() : QString();
    if (!options.namesModel && !contents.model.isEmpty())
        options.model.name = contents.model;
    options.hierarchy = workspace.source;
    options.method = options.methodOver(workspace.method);
    if (!options.namesMethod)
        options.methods = {workspace.method.name};
    return {options, workspace, contents};
}

Result<Setup> loadClasses(const Options &options)
{
    if (!options.project.isEmpty())
        return StoredProject::read(options.project).transform(std::bind_front(fromProject, options));
    return console::load(options.hierarchy).transform([&](const HierarchyPtr &hierarchy) {
        return Setup{options, Workspace::of(options.hierarchy, hierarchy)};
    });
}

Result<Setup> regional(Setup setup)
{
    return narrowed(setup.workspace.hierarchy, setup.options.checklist, setup.options.caps)
        .transform([&](const Checklist &checklist) {
            std::ranges::for_each(checklist.notes, console::tell);
            setup.workspace.hierarchy = checklist.hierarchy;
            return std::move(setup);
        });
}

Result<Setup> taught(Setup setup)
{
    if (setup.options.examples.isEmpty())
        return setup;
    return setup.matcher()
        .and_then(
            [&](const LeafMatcher &matcher) { return LabelledSet::readExamples(setup.options.examples, matcher); })
        .transform([&](const LabelledSet &set) {
            console::tellSkipped(set.skipped);
            for (const auto &[path, leaf] : set.truth.asKeyValueRange())
                setup.examples.insert(path, setup.workspace.hierarchy->keyOf(leaf));
            return std::move(setup);
        });
}

} // namespace

Result<Setup> Setup::load(const Options &options)
{
    return loadClasses(options).and_then(regional).and_then(taught);
}

Result<LeafMatcher> Setup::matcher() const
{
    LeafMatcher made = workspace.matcher();
    return (options.aliases.isEmpty() ? Result<>() : made.loadAliases(options.aliases)).transform([&] { return made; });
}

Result<MethodChoice> Setup::described(MethodChoice choice) const
{
    QList<DescriptionFile> files = options.descriptions;
    files.removeIf([&](const DescriptionFile &file) { return !methodNamed(choice.name).takes(file.tag); });
    return fetchDescriptions(files, choice, workspace.hierarchy, {}).transform([&](const LoadedDescriptions &loaded) {
        std::ranges::for_each(loaded.warnings, console::tellOnce);
        choice.descriptions = workspace.method.descriptions + workspace.newAmong(loaded.sets);
        return options.model.fitting(choice);
    });
}

} // namespace taxoscope
