#include "engine/project/study/study.h"

#include "engine/project/document.h"
#include "engine/session/session.h"

#include <QFileInfo>

#include <ranges>

using namespace std::chrono_literals;

namespace taxoscope {

namespace {

constexpr int manyPhotos = 30'000;

/// Empty unless its label is the name of its folders.
QStringView openedFolderOf(const Photo &photo)
{
    const QStringView folder = QStringView(photo.path).left(photo.path.lastIndexOf(u'/'));
    return !photo.label.isEmpty() && folder.endsWith(photo.label) ? folder.chopped(photo.label.size()) : QStringView();
}

} // namespace

Study::Study(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Study::refresh);
    const Session *session = &document.session();
    const auto forgetMatches = [this] {
        m_matcher.reset();
        m_leafByLabel.clear();
        schedule(true);
    };
    connect(session, &Session::hierarchyChanged, this, [this, forgetMatches] {
        forgetMatches();
        refresh(); // at once, since the old node numbers mean nothing now
    });
    connect(&document, &Document::aboutToLeaveWorkspace, this, [this] { m_chosenFolder.reset(); });
    connect(session, &Session::hierarchyRevised, this, forgetMatches);
    connect(&document, &Document::truthEdited, this, forgetMatches);
    connect(session, &Session::photosAdded, this, [this] { schedule(true); });
    connect(session, &Session::labelsChanged, this, [this] { schedule(true); });
    connect(session, &Session::photosCleared, this, &Study::refresh);
    connect(session, &Session::photosRemoved, this, &Study::refresh);
    connect(session, &Session::photosChanged, this, [this] { schedule(false); });
    connect(session, &Session::activityChanged, this, [this, session] {
        if (session->activity().kind == Activity::Kind::Idle)
            m_timer.start(0ms);
        else
            schedule(false);
    });
}

/// During a long run, twice a second is often enough. With so many photos that it would hold up the keys of a review,
/// it waits for a pause in them.
void Study::schedule(bool truthDiffers)
{
    m_truthDiffers = m_truthDiffers || truthDiffers;
    if (truthDiffers || !m_timer.isActive())
        m_timer.start(m_document.session().photoCount() > manyPhotos ? 3s : 500ms * (truthDiffers ? 0 : 1));
}

void Study::chooseFolder(const QString &folder)
{
    m_chosenFolder = folder;
    refresh();
}

/// Tells for each photo whether it counts.
QList<bool> Study::surveyFolders()
{
    const std::span<const Photo> photos = m_document.session().photos();
    QHash<QStringView, std::pair<int, int>> counts; // of photos whose label matches, and of all
    m_folders.clear();
    for (const Photo &photo : photos) {
        if (const QStringView folder = openedFolderOf(photo); !folder.isEmpty()) {
            auto &[matching, all] = counts[folder];
            matching += leafOf(photo.label) == noNode ? 0 : 1;
            if (++all == 1)
                m_folders.append(folder.toString());
        }
    }
    const auto fitting = std::ranges::find_last_if(
        m_folders, [&](const QString &folder) { return 2 * counts[folder].first >= counts[folder].second; });
    m_folder = fitting.empty() ? m_folders.value(m_folders.size() - 1) : fitting.front();
    if (m_chosenFolder && (m_chosenFolder->isEmpty() || m_folders.contains(*m_chosenFolder)))
        m_folder = *m_chosenFolder;
    QList<bool> counted;
    for (const auto &[index, photo] : std::views::enumerate(photos)) {
        const QStringView folder = openedFolderOf(photo);
        counted.append(folder.isEmpty() || m_folder.isEmpty() || folder == m_folder
                       || (counts[folder].first == 0 && isDecided(static_cast<int>(index))));
    }
    return counted;
}

void Study::refresh()
{
    m_timer.stop();
    const Session &session = m_document.session();
    m_unmatched.clear();
    m_live.reset();
    m_labelledCount = 0;
    if (session.hierarchy() && session.hierarchy() == m_document.workspace().hierarchy) {
        QStringList paths;
        std::vector<Outcome> outcomes;
        const QList<bool> counts = surveyFolders();
        for (const auto &[index, photo] : std::views::enumerate(session.photos())) {
            if (!counts[index])
                continue;
            const NodeId truth = truthOf(static_cast<int>(index));
            if (truth != noNode && !session.hierarchy()->node(truth).isActive)
                continue;
            m_labelledCount += truth == noNode ? 0 : 1;
            if (truth != noNode && photo.prediction) {
                paths.append(photo.path);
                outcomes.push_back(Outcome::of(truth, *photo.prediction));
            } else if (truth == noNode && !photo.label.isEmpty()) {
                ++m_unmatched[photo.label];
            }
        }
        RunInfo info = RunInfo::of(session.method(), session.model().name, paths);
        info.hierarchyTitle = m_document.workspace().source.title();
        m_live = std::make_shared<Run>(info, session.hierarchy(), paths, std::move(outcomes));
    }
    if (m_live && std::exchange(m_truthDiffers, false))
        Q_EMIT truthChanged();
    Q_EMIT changed();
}

bool Study::isSettled() const
{
    const Session &session = m_document.session();
    return m_live && !m_live->paths.isEmpty() && !m_timer.isActive() && !session.isProvisional() && session.embedder()
        && session.activity().kind == Activity::Kind::Idle;
}

Tuner Study::tuner() const
{
    const Session &session = m_document.session();
    Tuner tuner{{session.hierarchy(), session.embedder()}, m_live->paths, {}};
    for (const auto &[path, outcome] : std::views::zip(m_live->paths, m_live->outcomes))
        tuner.photos.push_back({session.photo(session.indexOf(path)).encoded, outcome.truth});
    return tuner;
}

void Study::markDescriptionsTuned()
{
    MethodChoice choice = m_document.workspace().method;
    for (const Method &method : methods()) {
        if (method.described != Method::Described::Never)
            choice.tunedOn[method.name.toStdString()] = m_live->folder;
    }
    m_document.setMethod(choice);
}

NodeId Study::truthOf(int photo) const
{
    const Workspace &workspace = m_document.workspace();
    const Photo &shown = m_document.session().photo(photo);
    if (!workspace.hierarchy)
        return noNode;
    if (const Decision *decision = shown.decisionIn(workspace.decisions))
        return workspace.hierarchy->findLeaf(decision->node);
    return shown.label.isEmpty() ? noNode : leafOf(shown.label);
}

NodeId Study::leafOf(const QString &label) const
{
    const auto [known, isNew] = m_leafByLabel.tryInsert(label, noNode);
    if (isNew)
        *known = leafForLabel(label, matcher());
    return *known;
}

bool Study::isDecided(int photo) const
{
    return m_document.session().photo(photo).decisionIn(m_document.workspace().decisions) != nullptr;
}

const LeafMatcher &Study::matcher() const
{
    if (!m_matcher)
        m_matcher.emplace(m_document.workspace().matcher());
    return *m_matcher;
}

void Study::map(const QHash<QString, NodeId> &leafByLabel)
{
    Edit edit;
    for (const auto &[label, leaf] : leafByLabel.asKeyValueRange())
        edit.mappings.insert(label, m_document.workspace().hierarchy->keyOf(leaf));
    m_document.push(tr("Map Labels"), edit);
}

Result<> Study::loadAliases(const QString &path)
{
    LeafMatcher aliased(m_document.workspace().hierarchy);
    return aliased.loadAliases(path).and_then([&]() -> Result<> {
        QHash<QString, NodeId> leafByLabel;
        for (const QString &alias : aliased.aliases()) {
            if (const NodeId leaf = leafForLabel(alias, aliased); leaf != noNode)
                leafByLabel.insert(alias, leaf);
        }
        if (leafByLabel.isEmpty())
            return failure(tr("%1 names no class of this hierarchy.").arg(path));
        map(leafByLabel);
        return {};
    });
}

Result<> Study::loadLabels(const QString &path)
{
    Session &session = m_document.session();
    const auto open = session.photos() | std::views::transform(&Photo::path) | std::ranges::to<QStringList>();
    return LabelTable::read(path, open).and_then([&](LabelTable table) -> Result<> {
        QStringList missing;
        QStringList found;
        for (const auto &[file, label] : std::as_const(table.others)) {
            (QFileInfo(file).isFile() ? found : missing).append(file);
            table.labelByPath.insert(file, label);
        }
        session.addPhotos(found);
        session.setLabels(table.labelByPath);
        if (!missing.isEmpty())
            return failure(
                tr("Files in %1 that were not found: %2, such as “%3”. Open their folder, then load the table again.")
                    .arg(path, QString::number(missing.size()), QFileInfo(missing.first()).fileName()));
        return {};
    });
}

} // namespace taxoscope
