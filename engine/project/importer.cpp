#include "engine/project/importer.h"

#include "engine/describing/publisheddescriptions.h"
#include "engine/evaluation/labelledset.h"
#include "engine/hierarchy/checklist.h"
#include "engine/image/detections.h"
#include "engine/project/document.h"
#include "engine/session/session.h"

namespace taxoscope {

void Importer::narrow(const QString &path, const QStringList &caps)
{
    const Result<Checklist> checklist = narrowed(m_document.workspace().hierarchy, path, caps);
    if (checklist)
        m_document.push(tr("Apply Checklist"), {.hierarchy = checklist->hierarchy});
    for (const QString &message : checklist ? checklist->notes : QStringList(checklist.error()))
        Q_EMIT warned(message);
}

void Importer::learnFrom(const QString &folder)
{
    const auto find = [folder, matcher = m_document.workspace().matcher()](const Worker::Job &) {
        return LabelledSet::readExamples(folder, matcher);
    };
    m_findingExamples.start(find, [this, tree = m_document.workspace().hierarchy](const Result<LabelledSet> &set) {
        if (set)
            takeExamples(*set, *tree);
        else
            Q_EMIT warned(set.error());
    });
}

void Importer::takeExamples(const LabelledSet &set, const Hierarchy &tree)
{
    Edit edit;
    for (const auto &[path, leaf] : set.truth.asKeyValueRange()) {
        if (!m_document.workspace().decisions.contains(path))
            edit.decisions.insert(path, Decision::of(tree.node(leaf)));
    }
    if (!edit.decisions.isEmpty())
        m_document.push(tr("Learn from Examples"), edit);
    QStringList report{tr("Photos taken as examples: %L1.").arg(set.paths.size())};
    if (!set.skipped.empty()) {
        const SkippedFile &first = set.skipped.front();
        report.append(
            tr("Left out: %1, such as %2. %3").arg(QString::number(set.skipped.size()), first.path, first.reason));
    }
    Q_EMIT warned(report.join(u' '));
}

void Importer::addDescriptions(const QList<DescriptionFile> &files)
{
    const Workspace &workspace = m_document.workspace();
    m_readingDescriptions.start(
        [files, method = workspace.method, hierarchy = workspace.hierarchy](const Worker::Job &job) {
            return fetchDescriptions(files, method, hierarchy, job.stop());
        },
        [this](const Result<LoadedDescriptions> &loaded) {
            if (const QList<DescriptionSet> sets =
                    loaded ? m_document.workspace().newAmong(loaded->sets) : QList<DescriptionSet>();
                !sets.isEmpty())
                m_document.push(tr("Import Descriptions"), m_document.additionOf(sets));
            else if (loaded)
                Q_EMIT warned(tr("The project has these descriptions already."));
            for (const QString &message : loaded ? loaded->warnings : QStringList(loaded.error()))
                Q_EMIT warned(message);
        });
}

Result<QStringList> Importer::loadDetections(const QString &file)
{
    const Session &session = m_document.session();
    QStringList paths;
    for (const Photo &photo : session.photos()) {
        if (!photo.isBox)
            paths.append(photo.path);
    }
    return Detections::read(file, paths).transform([&](const Detections &detections) {
        Edit edit;
        for (const auto &[path, boxes] : detections.boxes.asKeyValueRange()) {
            if (m_document.workspace().decisions.contains(path))
                continue;
            if (boxes.isEmpty() && !session.photo(session.indexOf(path)).isCleared)
                edit.cleared.insert(path, true);
            for (const QString &box : boxes) {
                if (session.indexOf(box) < 0)
                    edit.boxes.insert(box, true);
            }
        }
        if (edit.isOfTruth())
            m_document.push(tr("Load Boxes"), edit);
        return detections.warnings;
    });
}

void Importer::cancel()
{
    m_readingDescriptions.cancel();
    m_findingExamples.cancel();
}

} // namespace taxoscope
