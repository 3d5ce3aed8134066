#include "app/commands/batchrun.h"

#include "app/commands/console.h"
#include "engine/base/files.h"
#include "engine/base/json.h"

#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace taxoscope {

BatchRun::BatchRun(Options options, Subjects subjects)
    : m_options(std::move(options))
    , m_subjects(std::move(subjects))
{
    QObject::connect(&m_session, &Session::warned, &m_session, console::tellOnce);
}

BatchRun::BatchRun(const Setup &setup, Subjects subjects)
    : BatchRun(setup.options, std::move(subjects))
{
    m_workspace = setup.workspace;
    QHash<QString, QString> asGiven;
    for (const QString &path : std::as_const(m_subjects.paths)) {
        if (const QString whole = m_options.project.isEmpty() ? path : absolutePath(path); whole != path)
            asGiven.insert(whole, path);
    }
    m_workspace.follow(asGiven);
    for (const QString &path : m_options.isOneOrganism ? m_subjects.paths : QStringList())
        m_workspace.organisms.insert(path, 1);
    m_examples = setup.examples;
    teachSession();
}

void BatchRun::teachSession()
{
    m_session.setOrganisms(m_workspace.organisms);
    m_session.setTeaching({m_workspace.decisions, m_examples});
}

Result<> BatchRun::follow(const Moves &moves)
{
    if (moves.isEmpty())
        return {};
    m_workspace.follow(moves);
    teachSession();
    return runUntilIdle();
}

Result<> BatchRun::run(const MethodChoice &method)
{
    m_session.setMethod(method);
    if (m_runtime)
        return runUntilIdle();
    return console::announce(m_options.model)
        .and_then([&](Runtime resolved) {
            m_runtime = resolved;
            m_session.setModel(m_options.model);
            m_session.setCandidateCount(m_options.top);
            if (m_workspace.hierarchy)
                m_session.setHierarchy(m_workspace.hierarchy, method);
            m_session.addPhotos(m_subjects.paths);
            m_session.setCleared(m_subjects.cleared);
            return runUntilIdle();
        })
        .transform([&] { reportPhotos(); });
}

Result<> BatchRun::runUntilIdle()
{
    Result<> outcome;
    QEventLoop loop;
    QObject::connect(&m_session, &Session::failed, &loop, [&](const QString &message) { outcome = failure(message); });
    QObject::connect(&m_session, &Session::activityChanged, &loop, [&] {
        console::showActivity(m_session.activity());
        if (m_session.activity().kind == Activity::Kind::Idle)
            loop.quit();
    });
    if (m_session.activity().kind != Activity::Kind::Idle)
        loop.exec();
    return outcome;
}

void BatchRun::reportPhotos()
{
    for (const Photo &photo : m_session.photos()) {
        if (photo.encoded)
            console::tellAbout(photo.path, photo.encoded->warning);
        else
            m_subjects.skipped.push_back({photo.path, photo.failure});
    }
    console::tellSkipped(m_subjects.skipped);
}

std::vector<const Photo *> BatchRun::photos() const
{
    std::vector<const Photo *> read;
    for (const Photo &photo : m_session.photos()) {
        if (photo.encoded)
            read.push_back(&photo);
    }
    return read;
}

QString BatchRun::settingsJson() const
{
    const HierarchySource &source = m_options.hierarchy;
    return toText({{"version", TAXOSCOPE_VERSION},
                   {"model", m_options.model.name},
                   {"device", nameOf(runtime().device)},
                   {"precision", nameOf(runtime().precision)},
                   {source.labels ? "labels" : "hierarchy", source.labels.value_or(source.nameOrPath)},
                   {"arguments", m_options.arguments}});
}

bool BatchRun::hasSucceeded() const
{
    // An empty share of a folder is no fault of the job that drew it.
    return !photos().empty() || (m_options.shard.count > 1 && m_subjects.skipped.empty());
}

Result<> BatchRun::write(const std::function<QString()> &text, const char *key,
                         const std::function<QStringList()> &json) const
{
    const bool succeeded = hasSucceeded();
    Result<> written;
    if (m_options.format == Format::Json && (succeeded || m_options.output.isEmpty())) {
        QStringList skipped;
        for (const SkippedFile &file : m_subjects.skipped)
            skipped.append(toText({{"file", file.path}, {"reason", file.reason}}));
        const QString form = u"{\"%1\": %2,\n \"skipped\": %3,\n \"settings\": %4}\n"_s;
        QString whole = jsonArray(json());
        whole = form.arg(key, whole, jsonArray(skipped), settingsJson());
        written = console::writeResults(whole, m_options.output);
    } else if (succeeded) {
        written = console::writeResults(text(), m_options.output);
    }
    return succeeded ? written : noPhotoRead();
}

Result<> BatchRun::write(const Rows &rows, const char *key) const
{
    return write([&] { return rows.text(m_options.format); }, key, [&] { return rows.jsonObjects(); });
}

std::unexpected<QString> BatchRun::noPhotoRead() const
{
    return failure(m_subjects.skipped.empty() ? Tr::tr("No photos were found there.")
                                              : Tr::tr("No photo could be used."));
}

} // namespace taxoscope
