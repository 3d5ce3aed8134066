#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/preparation.h"
#include "engine/base/files.h"
#include "engine/export/exportformat.h"
#include "engine/project/moves.h"

#include <QFileInfo>

namespace taxoscope {
namespace {

/// The window stores such moves; here the project is only read.
Result<> followContent(BatchRun &run)
{
    const Session &session = run.session();
    const Moves moves = movesOfDecided(run.workspace(), session.list());
    if (std::ranges::any_of(moves, [&](const QString &path) { return session.indexOf(path) < 0; }))
        console::tell(Tr::tr("Decided boxes are missing, since their photos have moved; open the new folder in the "
                             "project's window first."));
    return run.follow(moves);
}

Result<> write(const BatchRun &run, const Options &options, const Destination &destination)
{
    if (run.photos().empty() && run.workspace().decisions.isEmpty())
        return run.noPhotoRead();
    SurveyOptions chosen = options.survey;
    if (options.paths.size() == 1 && QFileInfo(options.paths.first()).isDir())
        chosen.root = options.paths.first();
    const Survey survey(Survey::Source::of(run.session(), run.workspace()), chosen);
    return exportFormatNamed(options.exportFormat).run(survey, destination).transform([](const Notes &notes) {
        std::ranges::for_each(notes, console::tell);
    });
}

} // namespace

Result<> exportSurvey(Options options)
{
    std::ranges::transform(options.paths, options.paths.begin(), absolutePath);
    const Destination destination{options.destination, options.overwrites};
    const auto deployments = options.deployments.isEmpty() ? Deployments() : readDeployments(options.deployments);
    Result<Setup> setup =
        deployments
            .and_then([&](const Deployments &) { return exportFormatNamed(options.exportFormat).check(destination); })
            .and_then([&] { return Setup::load(options); });
    if (setup && !deployments->isEmpty())
        setup->workspace.deployments = *deployments;
    return setup.and_then(runOver).and_then([&](const std::unique_ptr<BatchRun> &run) {
        return followContent(*run).and_then([&] { return write(*run, options, destination); });
    });
}

} // namespace taxoscope
