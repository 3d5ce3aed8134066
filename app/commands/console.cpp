#include "app/commands/console.h"

#include "engine/base/files.h"
#include "engine/embedding/embedder.h"
#include "engine/lookup/lookup.h"
#include "engine/store/cache.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSet>

#include <cstdio>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace taxoscope::console {
namespace {

bool isTerminal()
{
    static const bool terminal = isatty(fileno(stderr)) != 0;
    return terminal;
}

/// Writes over the line that shows the activity.
void writeError(const QString &text)
{
    std::fputs(((isTerminal() ? u"\r\x1b[K"_s : QString()) + text).toUtf8().constData(), stderr);
}

} // namespace

QString printable(QString text)
{
    static const QRegularExpression controls(uR"(\p{Cc})"_s);
    return text.replace(controls, u"\ufffd"_s);
}

void tell(const QString &message)
{
    writeError(printable(message) + u'\n');
}

void tellOnce(const QString &message)
{
    static std::mutex mutex;
    static QSet<QString> told;
    const std::scoped_lock lock(mutex);
    if (!told.contains(message))
        tell(*told.insert(message));
}

void tellAbout(const QString &path, const QString &message)
{
    if (!message.isEmpty())
        tell(u"%1: %2"_s.arg(path, message));
}

void tellSkipped(const std::vector<SkippedFile> &files)
{
    for (const SkippedFile &file : files)
        tell(Tr::tr("Skipped %1: %2").arg(file.path, file.reason));
}

Result<Runtime> announce(const ModelChoice &model)
{
    const Result<Runtime> runtime = model.runtime.resolved();
    if (runtime)
        tell(Tr::tr("Model %1 on %2").arg(model.name, runtime->description()));
    return runtime;
}

void showActivity(const Activity &activity)
{
    static std::mutex mutex;
    static QElapsedTimer shown;
    const std::scoped_lock lock(mutex);
    if (isTerminal() && (activity.kind == Activity::Kind::Idle || !shown.isValid() || shown.hasExpired(50))) {
        shown.start();
        writeError(activity.text());
    }
}

ProgressCallback showing(Activity::Kind kind)
{
    return [kind](qint64 done, qint64 total) { showActivity({kind, done, total}); };
}

Lookup lookup()
{
    return {{}, showing(Activity::Kind::LookingUp)};
}

Result<HierarchyPtr> load(const HierarchySource &source)
{
    QStringList notes;
    const Result<HierarchyPtr> hierarchy = source.load(&notes);
    std::ranges::for_each(notes, tell);
    return hierarchy;
}

Result<std::shared_ptr<const Embedder>> openEmbedder(const ModelChoice &model)
{
    return announce(model).and_then([&](Runtime) {
        return Embedder::open(model, std::make_shared<Cache>(Cache::defaultPath(), tell), {},
                              showing(Activity::Kind::Downloading));
    });
}

Result<> writeResults(const QString &text, const QString &path)
{
    showActivity({});
    const QByteArray bytes = text.toUtf8();
    if (!path.isEmpty())
        return writeFile(path, bytes);
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        return failure(Tr::tr("Cannot write the results (%1); free some space and try again.").arg(qt_error_string()));
    return {};
}

} // namespace taxoscope::console
