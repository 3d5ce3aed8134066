#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/desktop.h"
#include "engine/base/files.h"
#include "engine/export/exportformat.h"
#include "engine/project/file/projectfile.h"
#include "widgets/charts/chartfile.h"

#include <QApplication>
#include <openssl/crypto.h>

#include <algorithm>
#include <csignal>

using namespace Qt::StringLiterals;
using namespace taxoscope;

namespace {

Result<> runWindow(const Options &options, char **argv)
{
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        return failure(Tr::tr("There is no display for the window; use a subcommand, which --help lists."));
#endif
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(u"taxoscope"_s);
    const Desktop desktop(options);
    QApplication::exec();
    return {};
}

Result<> checkOutputs(const Options &options)
{
    // These two see for themselves whether a project may go.
    const bool makesProject = (options.command == Command::Identify || options.command == Command::Merge)
        && ProjectFile::isProject(options.output);
    QStringList guarded{makesProject ? QString() : options.output, options.cleaned, options.report, options.heatMap};
    QStringList written = guarded + QStringList(options.output);
    Result<> outcome;
    for (const auto &[kind, path] : options.charts) {
        outcome = outcome.and_then(std::bind_front(checkChartFormat, path));
        written.append(path);
        // Elsewhere, a PNG of that name is an earlier chart.
        if (liesIn(absolutePath(path), absolutePath(options.paths.first())))
            guarded.append(path);
    }
    written.removeAll(QString());
    for (const QString &path : guarded)
        outcome = outcome.and_then([&] { return checkExpendable(path); });
    for (const QString &path : written)
        outcome = outcome.and_then([&] { return checkWritable(path); });
    return outcome;
}

Result<> run(const Options &options, char **argv)
{
    if (options.command == Command::Window)
        return runWindow(options, argv);
    if (options.format != Format::Aligned) // also in the sentences that it holds
        QLocale::setDefault(QLocale::c());
    int argc = 1;
    if (options.paints()) // it needs fonts, but no display
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application = !options.paints()
        ? std::make_unique<QCoreApplication>(argc, argv)
        : std::make_unique<QGuiApplication>(argc, argv);
    if (const Result<> usable = checkOutputs(options); !usable)
        return usable;
    switch (options.command) {
    case Command::Identify:
        return identify(options);
    case Command::Export:
        return exportSurvey(options);
    case Command::Merge:
        return merge(options);
    case Command::Search:
        return search(options);
    case Command::Evaluate:
        return evaluate(options);
    case Command::Embed:
        return embed(options);
    case Command::ListQuestions:
        return listQuestions(options);
    case Command::Describe:
        return describeClasses(options);
    case Command::Explain:
        return explain(options);
    case Command::Check:
        return checkDescriptions(options);
    case Command::ShowHierarchy:
        return showHierarchy(options);
    case Command::FetchPhotos:
        return fetchPhotos(options);
    default:
        return makeHierarchy(options);
    }
}

} // namespace

int main(int argc, char **argv)
{
    // Or OpenSSL frees its state at exit, while threads that have just ended may still be freeing theirs.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN); // a write past the limit on file sizes then fails like one to a full disk
    if (std::ranges::all_of(std::array{"LC_ALL", "LC_CTYPE", "LANG"}, qEnvironmentVariableIsEmpty))
        qputenv("LC_CTYPE", "C.UTF-8"); // as under cron; Qt would do the same, with a warning
#endif
    QCoreApplication::setOrganizationName(u"taxoscope"_s);
    QCoreApplication::setApplicationName(u"taxoscope"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TAXOSCOPE_VERSION));

    const auto options = parseOptions(argc, argv);
    if (!options)
        return std::to_underlying(options.error());
    const Result<> outcome = run(*options, argv);
    if (!outcome)
        console::tell(outcome.error());
    return std::to_underlying(outcome ? ExitStatus::Done : ExitStatus::Failed);
}
