#include "app/commands/answers.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/preparation.h"
#include "app/commands/table.h"
#include "engine/base/files.h"
#include "engine/hierarchy/category.h"
#include "engine/project/file/parts.h"

namespace taxoscope {
namespace {

void warnOfLatin(const Hierarchy &hierarchy, const MethodChoice &method)
{
    const auto count = std::ranges::count_if(hierarchy.leaves(), [&](NodeId leaf) {
        return hierarchy.node(leaf).hasOnlyLatin() && !isPlant(hierarchy, leaf);
    });
    if (count > 0 && method.nameStyle == NameStyle::Usual && !method.modelKnowsLineages)
        console::tell(Tr::tr("Classes with only a Latin name, which the model will often miss: %L1. “hierarchy lookup” "
                             "finds their common names.")
                          .arg(count));
}

Result<> writeAnswers(const BatchRun &run, const Options &options)
{
    const Session &session = run.session();
    const auto text = [&] {
        return formatTable(options.format == Format::Csv ? answersForSpreadsheets(session, options.top)
                                                         : answersForReading(session),
                           options.format);
    };
    return run.write(text, "photos", [&] { return answersAsJson(session); });
}

Result<> writeProject(const BatchRun &run, const Options &options)
{
    if (!run.hasSucceeded())
        return run.noPhotoRead();
    Workspace workspace = Workspace::of(run.workspace().source, run.workspace().hierarchy);
    std::tie(workspace.decisions, workspace.organisms, workspace.deployments) =
        std::tie(run.workspace().decisions, run.workspace().organisms, run.workspace().deployments);
    QHash<QString, QString> absolute;
    for (const Photo &photo : run.session().photos())
        absolute.insert(photo.path, absolutePath(photo.path));
    workspace.follow(absolute);
    return writePart(run.session(), workspace, options.shard, options.output);
}

} // namespace

Result<> identify(const Options &options)
{
    const bool makesProject = ProjectFile::isProject(options.output);
    if (makesProject && !options.model.cachePhotos)
        return failure(Tr::tr("A project carries the cache's embeddings; leave out --no-cache."));
    return (makesProject ? checkReplaceable(options.output) : Result<>())
        .and_then([&] { return Setup::load(options); })
        .and_then([](const Setup &setup) {
            warnOfLatin(*setup.workspace.hierarchy, setup.options.model.fitting(setup.options.method));
            return runOver(setup);
        })
        .and_then([&](const std::unique_ptr<BatchRun> &run) {
            return makesProject ? writeProject(*run, options) : writeAnswers(*run, options);
        });
}

} // namespace taxoscope
