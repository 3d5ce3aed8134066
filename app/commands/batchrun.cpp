#include "app/commands/batchrun.h"

#include "app/commands/console.h"
#include "engine/session/session.h"

#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// An element to a line: a tree of JSON values for every photo would take far more memory than its text.
QString jsonArray(const QStringList &elements)
{
    return elements.isEmpty() ? u"[]"_s : u"[\n  %1]"_s.arg(elements.join(u",\n  "));
}

Result<> runUntilIdle(Session &session)
{
    Result<> outcome;
    QEventLoop loop;
    QObject::connect(&session, &Session::warned, &loop, console::tell);
    QObject::connect(&session, &Session::failed, &loop, [&](const QString &message) { outcome = failure(message); });
    QObject::connect(&session, &Session::activityChanged, &loop, [&] {
        console::showActivity(session.activity());
        if (session.activity().kind == Activity::Kind::Idle)
            loop.quit();
    });
    if (session.activity().kind != Activity::Kind::Idle)
        loop.exec();
    return outcome;
}

} // namespace

Result<BatchRun> BatchRun::run(const Options &options, const HierarchyPtr &hierarchy, const QStringList &paths,
                               std::vector<SkippedFile> skipped)
{
    const Result<Runtime> runtime = console::announce(options.model);
    if (!runtime)
        return failure(runtime.error());
    Session session;
    session.setModel(options.model);
    session.setCandidateCount(options.top);
    if (hierarchy)
        session.setHierarchy(hierarchy, options.hierarchy);
    session.addPhotos(paths);
    return runUntilIdle(session).transform([&] {
        BatchRun result{{}, std::move(skipped), *runtime};
        for (const Photo &photo : session.photos()) {
            if (photo.encoded) {
                console::tellAbout(photo.path, photo.encoded->warning);
                result.photos.push_back({photo.path, photo.encoded, photo.prediction.value_or(Prediction())});
            } else {
                result.skipped.push_back({photo.path, photo.failure});
            }
        }
        console::tellSkipped(result.skipped);
        return result;
    });
}

Result<> BatchRun::write(const Options &options, const std::function<QString()> &text, const char *key,
                         const std::function<QStringList()> &json) const
{
    // An empty share of a folder is no fault of the job that drew it.
    const bool succeeded = !photos.empty() || (options.shard.count > 1 && skipped.empty());
    Result<> written;
    if (options.format == Format::Json && (succeeded || options.output.isEmpty())) {
        QStringList skippedFiles;
        for (const SkippedFile &file : skipped)
            skippedFiles.append(toText({{"file", file.path}, {"reason", file.reason}}));
        const OrderedJson settings = {{"version", TAXOSCOPE_VERSION},
                                      {"model", options.model.name},
                                      {"device", runtime.deviceName()},
                                      {"precision", runtime.precisionName()},
                                      {options.hierarchy.labels ? "labels" : "hierarchy",
                                       options.hierarchy.labels.value_or(options.hierarchy.nameOrPath)}};
        written = console::writeResults(u"{\"%1\": %2,\n \"skipped\": %3,\n \"settings\": %4}\n"_s.arg(
                                            key, jsonArray(json()), jsonArray(skippedFiles), toText(settings)),
                                        options.output);
    } else if (succeeded) {
        written = console::writeResults(text(), options.output);
    }
    return succeeded ? written : noPhotoRead(!skipped.empty());
}

std::unexpected<QString> noPhotoRead(bool someSkipped)
{
    return failure(someSkipped ? Tr::tr("No photo could be used.") : Tr::tr("No photos were found there."));
}

} // namespace taxoscope
