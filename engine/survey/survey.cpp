#include "engine/survey/survey.h"

#include "engine/base/files.h"
#include "engine/base/hash.h"
#include "engine/base/language.h"
#include "engine/evaluation/run.h"
#include "engine/session/session.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Without the folders that a camera makes by itself.
QString siteFolderOf(const QString &file)
{
    static const QRegularExpression camerasOwn(uR"((/DCIM(/[1-9]\d\d\w{5})?|/[1-9]\d\d[A-Z_]\w{4})?/[^/]*\z)"_s);
    return QString(file).remove(camerasOwn);
}

/// Takes from a photo what the deployment does not give.
void complete(Deployment &site, const Deployment &given, const Record &photo)
{
    site.place = site.place ? site.place : photo.place;
    if (photo.captured.isValid() && !given.start.isValid())
        site.start = site.start.isValid() ? std::min(site.start, photo.captured) : photo.captured;
    if (photo.captured.isValid() && !given.end.isValid())
        site.end = std::max(site.end, photo.captured);
}

QString shortId(const QByteArray &content)
{
    return QString::fromLatin1(contentHash(content).first(8).toHex());
}

} // namespace

Survey::Source Survey::Source::of(const Session &session, const Workspace &workspace)
{
    const Untranslated forOtherPrograms;
    const AnswerChoice &answers = session.method().answers;
    const RunInfo run = RunInfo::of(session.method(), {}, {});
    const auto flagged = [&](bool Taxon::*flag) {
        return std::ranges::count_if(std::views::iota(0, workspace.hierarchy->size()),
                                     [&](NodeId node) { return workspace.hierarchy->node(node).*flag; });
    };
    const QString settings =
        u"Taxoscope %1; %2; hierarchy %3; method %4 (%5); target accuracy %6%; examples %7; capped groups %8; classes off the checklist %9"_s
            .arg(QStringLiteral(TAXOSCOPE_VERSION),
                 session.model().runtime.resolved().value_or(Runtime()).description(), workspace.source.title(),
                 run.title, run.settings, QString::number(100 * answers.targetAccuracy, 'g', 3),
                 QString::number(session.judge() ? session.judge()->tutor().exampleCount() : 0),
                 QString::number(flagged(&Taxon::isCap)), QString::number(flagged(&Taxon::isUnlisted)))
        + (answers.refuses ? QString() : u"; closed set"_s) + (answers.looksCloser ? QString() : u"; whole frames"_s)
        + (answers.combinesBursts ? QString() : u"; no bursts"_s);
    // A folder's path would give the user's name away.
    const QString &model = session.model().name;
    return {session.list(), workspace, QFileInfo::exists(model) ? QDir(model).dirName() : model, settings};
}

Survey::Survey(Source taken, SurveyOptions chosen)
    : source(std::move(taken))
    , options(std::move(chosen))
{
    collect();
    identify();
    locate();
    coarsen();
}

QString Survey::deciderOf(const Entry &entry) const
{
    return entry.decision ? options.reviewer : u"Taxoscope with "_s + source.model;
}

QStringList Survey::doubts() const
{
    QStringList sentences;
    const auto count = [&](const QString &form, const auto &applies) {
        if (const auto number = std::ranges::count_if(entries, applies); number > 0)
            sentences.append(form.arg(number));
    };
    count(Tr::tr("Photos that are missing, cannot be read or have no answer yet: %L1."),
          [](const Entry &entry) { return entry.finding >= Finding::Unreadable; });
    count(Tr::tr("Photos from outside their deployment's dates, which count as no detection: %L1. Check the dates and "
                 "the clock offset."),
          [&](const Entry &entry) { return entry.captured.isValid() && !siteOf(entry).covers(entry.captured); });
    const auto used = entries | std::views::transform(&Entry::deployment) | std::ranges::to<QSet<qsizetype>>();
    for (const auto &[index, site] : std::views::enumerate(sites)) {
        if (!used.contains(index))
            sentences.append(
                Tr::tr("No photo lies in the deployment “%1”, whose nights still count.").arg(site.folder));
        else if (site.isImplied && !source.workspace.deployments.isEmpty())
            sentences.append(Tr::tr("No deployment has the folder “%1”, so it is a site of its own.").arg(site.folder));
    }
    constexpr qsizetype most = 6;
    return sentences.size() > most
        ? sentences.first(most) << Tr::tr("Further notes of this kind: %L1.").arg(sentences.size() - most)
        : sentences;
}

void Survey::collect()
{
    const PhotoList &photos = source.photos;
    QStringList files;
    for (int index = 0; index < photos.size(); ++index) {
        Entry entry{Record::of(photos.at(index), source.workspace), Cutout::of(photos.at(index).path)};
        const bool isRejectedBox = entry.photo->isBox && entry.decision && entry.finding == Finding::Blank;
        const int frame = entry.photo->isBox && !entry.decision ? photos.indexOf(entry.cutout.file) : -1;
        const bool isOverruled = frame >= 0 && photos.at(frame).decisionIn(source.workspace.decisions);
        if (!isRejectedBox && !isOverruled && !isCovered(photos, index, source.workspace.decisions)) {
            files.append(entry.cutout.file);
            entries.push_back(entry);
        }
    }
    std::ranges::stable_sort(entries, {}, [](const Entry &entry) -> const QString & { return entry.cutout.file; });
    root = options.root.isEmpty() ? commonFolder(files) : options.root;
    if (!root.endsWith(u'/'))
        root += u'/';
    for (Entry &entry : entries)
        entry.relativePath = entry.cutout.file.startsWith(root) ? entry.cutout.file.sliced(root.size())
                                                                : entry.cutout.file.section(u'/', -1);
}

void Survey::identify()
{
    QHash<QString, int> copies;
    QHash<std::pair<qint64, int>, QString> events; // by organism, or else by the first photo of a burst
    const Entry *before = nullptr;
    for (Entry &entry : entries) {
        const auto &encoded = entry.photo->encoded;
        const QByteArray content =
            encoded && !encoded->content.isEmpty() ? encoded->content : entry.relativePath.toUtf8();
        entry.fileId = shortId(content);
        if (before && before->cutout.file == entry.cutout.file)
            entry.fileId = before->fileId;
        else if (const int number = ++copies[entry.fileId]; number > 1)
            entry.fileId += u"-%1"_s.arg(number);
        entry.id = entry.photo->isBox ? shortId(Cutout{entry.fileId, entry.cutout.box}.path().toUtf8()) : entry.fileId;

        const int frame = source.photos.indexOf(entry.cutout.file);
        const int own = source.photos.indexOf(entry.photo->path);
        const std::vector<int> burst = source.photos.burstOf(own);
        const int leader = burst.size() > 1 || frame < 0 ? burst.front() : frame;
        const qint64 organism = entry.photo->organism;
        entry.eventId = *events.tryInsert({organism, organism == 0 ? leader : 0}, entry.fileId).iterator;
        before = &entry;
    }
}

void Survey::locate()
{
    for (const Deployment &deployment : std::as_const(source.workspace.deployments))
        sites.append({deployment, false, !deployment.start.isValid() || !deployment.end.isValid()});
    QStringList folders;
    for (const Entry &entry : entries)
        folders.append(entry.deployment < 0 ? siteFolderOf(entry.cutout.file) : QString());
    QStringList distinct = folders;
    distinct.removeDuplicates();
    distinct.removeAll(QString());
    const QString above = commonFolder(distinct);

    QHash<QString, qsizetype> siteByFolder;
    for (auto &&[entry, folder] : std::views::zip(entries, folders)) {
        if (entry.deployment < 0) {
            entry.deployment = *siteByFolder.tryInsert(folder, sites.size()).iterator;
            if (entry.deployment == sites.size())
                sites.append({{folder.startsWith(above) ? folder.sliced(above.size()) : folder}, true, true});
        }
        complete(sites[entry.deployment], source.workspace.deployments.value(entry.deployment), entry);
    }
    for (Site &site : sites) {
        site.site = site.site.isEmpty() ? site.folder : site.site;
        site.utcOffset = site.utcOffset ? site.utcOffset : options.utcOffset;
    }
}

void Survey::coarsen()
{
    const auto middle = [](double degrees, double limit) {
        return (std::floor(std::min(degrees, limit - 1e-6) / SurveyOptions::cellDegrees) + 0.5)
            * SurveyOptions::cellDegrees;
    };
    const auto limit = [&](std::optional<Coordinates> &place) {
        if (options.places == SurveyOptions::Places::None)
            place.reset();
        else if (place && options.places == SurveyOptions::Places::Blurred)
            place = {middle(place->latitude, 90), middle(place->longitude, 180)};
    };
    for (Entry &entry : entries)
        limit(entry.place);
    for (Site &site : sites)
        limit(site.place);
}

} // namespace taxoscope
