#include "tests/support/program.h"

#include "tests/support/testing.h"

#include <QEventLoop>

namespace taxoscope::testing {
namespace {

ProgramRun run(const QString &program, const QStringList &arguments, const std::function<void()> &inChild)
{
    QProcess process;
    process.setChildProcessModifier(inChild);
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    process.start(program, arguments);
    if (!process.waitForStarted())
        throw std::runtime_error(process.errorString().toStdString());
    loop.exec();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

QString ProgramRun::program()
{
    return QStringLiteral(TAXOSCOPE_PROGRAM);
}

ProgramRun ProgramRun::of(const QStringList &arguments, const std::function<void()> &inChild)
{
    return run(program(), arguments, inChild);
}

ProgramRun ProgramRun::ofTool(const QString &name, const QStringList &arguments)
{
    const ScopedVariable path("PATH", QStringLiteral(TAXOSCOPE_SOURCE_DIR "/.env/bin:") + qEnvironmentVariable("PATH"));
    return run(name, arguments, {});
}

Json ProgramRun::json() const
{
    if (status != 0)
        throw std::runtime_error(errors.toStdString());
    return Json::parse(output.toStdString());
}

QStringList ProgramRun::complaints() const
{
    QStringList lines = errors.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u"Model "); });
    return lines;
}

} // namespace taxoscope::testing
