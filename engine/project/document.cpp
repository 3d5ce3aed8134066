#include "engine/project/document.h"

#include "engine/base/numbering.h"
#include "engine/session/session.h"

#include <QDate>
#include <QDir>
#include <QScopedValueRollback>
#include <QStandardPaths>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

/// Holds whichever of an edit and its inverse is due next.
class Document::Command final : public QUndoCommand
{
public:
    Command(Document &document, const QString &title, Edit edit, int typing)
        : QUndoCommand(title)
        , m_document(document)
        , m_due(std::move(edit))
        , m_typing(typing)
    {
    }

    [[nodiscard]] const Edit &due() const { return m_due; }

    void redo() override
    {
        if (!m_document.m_isResuming)
            m_due = m_document.apply(m_due);
    }
    void undo() override
    {
        redo();
        if (!m_document.m_isResuming)
            Q_EMIT m_document.undone(m_due);
    }
    [[nodiscard]] int id() const override { return m_typing > 0 ? m_typing : -1; }
    bool mergeWith(const QUndoCommand * /*later*/) override { return true; }

private:
    Document &m_document;
    Edit m_due;
    int m_typing;
};

Document::Document(Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_photos(*this, session)
    , m_importer(*this)
{
    connect(&m_importer, &Importer::warned, this, &Document::warned);
    connect(&m_photos, &PhotoKeeper::warned, this, &Document::warned);
    connect(&m_photos, &PhotoKeeper::moved, this, [this](const Moves &newPathByOld) {
        const Workspace before = m_workspace;
        m_workspace.follow(newPathByOld);
        if (m_workspace.decisions != before.decisions || m_workspace.organisms != before.organisms) {
            m_undoStack.clear(); // its steps name the old paths
            teachSession();
        }
        Q_EMIT photosMoved(newPathByOld);
        Q_EMIT truthEdited();
    });
    // Only once it has loaded, so that a mistyped name is not kept.
    connect(&session, &Session::modelLoaded, this, [this] { m_file->setModel(m_session.model().name); });
}

Document::~Document()
{
    blockSignals(true);
    if (m_file)
        std::ignore = m_file->commit();
}

QString Document::dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/taxoscope"_s;
}

Result<> Document::create()
{
    QDir().mkpath(dataFolder());
    const auto pathOf = [](const QString &name) { return dataFolder() + u'/' + name + u'.' + ProjectFile::suffix; };
    auto file =
        ProjectFile::create(pathOf(firstFree(tr("Unnamed %1").arg(QDate::currentDate().toString(Qt::ISODate)),
                                             [&](const QString &name) { return QFileInfo::exists(pathOf(name)); })));
    if (m_session.embedder())
        file->setModel(m_session.model().name);
    return take({std::move(file)});
}

bool Document::isAt(const QString &path) const
{
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(this->path());
}

Result<> Document::open(const QString &path)
{
    if (isAt(path))
        return {};
    return StoredProject::open(path, ProjectFile::Access::Write).and_then(std::bind_front(&Document::take, this));
}

Result<> Document::take(StoredProject project)
{
    auto &[file, contents, workspaces, workspace] = project;
    Q_EMIT aboutToLeaveWorkspace();
    if (m_file && !m_file->commit())
        return m_file->commit();

    close();
    m_session.clearPhotos();
    m_file = std::move(file);
    m_workspaces = workspaces;
    m_lastDescriptionId = contents.lastDescriptionId;
    m_workspace = {};
    ModelChoice model = m_session.model();
    model.name = contents.model.isEmpty() ? model.name : contents.model;
    model.carrier = contents.carriesEmbeddings ? path() : QString();
    if (model.name != m_session.model().name || model.carrier != m_session.model().carrier)
        m_session.setModel(model);
    Q_EMIT pathChanged();
    Q_EMIT opened();
    enter(workspace);
    if (!workspace.hierarchy)
        chooseHierarchy({});
    m_photos.open(contents);
    return {};
}

/// An unnamed project that holds nothing of the user's is not worth keeping.
void Document::close()
{
    const QString left = path();
    const bool isBlank = isUnnamed() && m_session.photoCount() == 0
        && std::ranges::all_of(m_workspaces,
                               [](const WorkspaceInfo &info) { return info.source.isBundled() && !info.edited; });
    m_file.reset();
    if (isBlank)
        QFile::remove(left);
}

Result<> Document::saveAs(const QString &path)
{
    if (isAt(path))
        return m_file->commit();
    return m_file->copyTo(path).transform([&](std::unique_ptr<ProjectFile> copy) {
        const QString unnamed = isUnnamed() ? this->path() : QString();
        m_file = std::move(copy);
        if (!unnamed.isEmpty())
            QFile::remove(unnamed);
        Q_EMIT pathChanged();
    });
}

bool Document::commit()
{
    const Result<> written = m_file ? m_file->commit() : Result<>();
    if (!written)
        Q_EMIT warned(written.error());
    return written.has_value();
}

void Document::abandonUnstored()
{
    m_file->dropQueue();
    m_undoStack.clear();
}

WorkspaceTable Document::table() const
{
    return WorkspaceTable(*m_file);
}

void Document::teachSession()
{
    m_session.setOrganisms(m_workspace.organisms);
    m_session.setTeaching({m_workspace.decisions});
}

void Document::chooseHierarchy(const HierarchySource &source, const std::function<void()> &then)
{
    if (!mayLeave())
        return;
    Q_EMIT choosingHierarchy();
    m_loadingHierarchy.start(
        [source](const Worker::Job &) {
            return source.load().transform(
                [&](const HierarchyPtr &hierarchy) { return Workspace::of(source, hierarchy); });
        },
        [this, then](const Result<Workspace> &imported) {
            if (imported)
                adopt(*imported);
            else
                Q_EMIT warned(imported.error());
            if (then && imported)
                then();
        });
}

void Document::addHierarchy(const HierarchySource &source, const HierarchyPtr &hierarchy)
{
    if (!mayLeave())
        return;
    Q_EMIT choosingHierarchy();
    adopt(Workspace::of(source, hierarchy));
}

void Document::adopt(Workspace imported)
{
    std::optional<WorkspaceInfo> earlier; // the current or latest version of the same file, or of typed labels
    for (const WorkspaceInfo &info : std::as_const(m_workspaces)) {
        if (info.fingerprint == imported.fingerprint) {
            switchWorkspace(info.id);
            return;
        }
        const bool isAkin = imported.source.labels ? info.source.labels.has_value() : info.source == imported.source;
        if (isAkin && (!earlier || earlier->id != m_workspace.id))
            earlier = info;
    }
    Q_EMIT aboutToLeaveWorkspace();
    imported.id = m_workspaces.isEmpty() ? 1 : m_workspaces.last().id + 1;
    imported.organisms = m_workspace.organisms;
    imported.deployments = m_workspace.deployments;
    imported.adoptDecisions(m_workspace);
    // "None of these" was said of other classes.
    imported.decisions.removeIf([](const auto &entry) { return entry.value().node == Decision::outside; });
    if (earlier && commit()) {
        const Result<Workspace> inherited = table().read(*earlier);
        if (inherited) {
            imported.inherit(*inherited);
            imported.adoptDecisions(*inherited);
        }
        if (inherited && !earlier->edited)
            removeWorkspace(earlier->id);
    }
    m_workspaces.append(static_cast<const WorkspaceInfo &>(imported));
    table().add(imported);
    const Edit addition = additionOf(std::exchange(imported.method.descriptions, {}));
    addition.applyTo(imported);
    table().apply(imported.id, addition);
    enter(imported);
}

void Document::chooseWorkspace(qint64 id)
{
    if (!mayLeave())
        return;
    Q_EMIT choosingHierarchy();
    switchWorkspace(id);
}

void Document::deleteWorkspace()
{
    const qint64 id = m_workspace.id;
    chooseWorkspace(std::ranges::find_if(m_workspaces, [id](const WorkspaceInfo &info) { return info.id != id; })->id);
    if (m_workspace.id == id)
        return;
    removeWorkspace(id);
    std::ignore = commit();
    Q_EMIT opened();
    Q_EMIT workspaceChanged();
}

void Document::switchWorkspace(qint64 id)
{
    m_loadingHierarchy.cancel();
    if (id == m_workspace.id) {
        Q_EMIT workspaceChanged();
        return;
    }
    Q_EMIT aboutToLeaveWorkspace();
    if (!commit())
        return;
    if (const Result<Workspace> stored = table().read(*std::ranges::find(m_workspaces, id, &WorkspaceInfo::id)))
        enter(*stored);
    else
        Q_EMIT warned(stored.error());
}

void Document::removeWorkspace(qint64 id)
{
    m_workspaces.removeIf([id](const WorkspaceInfo &info) { return info.id == id; });
    table().remove(id);
}

void Document::enter(Workspace workspace)
{
    m_loadingHierarchy.cancel();
    m_importer.cancel();
    m_undoStack.clear();
    m_workspace = std::move(workspace);
    m_session.setHierarchy(m_workspace.hierarchy, m_workspace.method);
    teachSession();
    m_file->setCurrentWorkspace(m_workspace.id);
    std::ignore = commit();
    if (m_workspace.hierarchy)
        Q_EMIT workspaceChanged();
}

void Document::setMethod(MethodChoice method)
{
    if (!m_workspace.hierarchy)
        return;
    method.descriptions = m_workspace.method.descriptions;
    m_workspace.method = method;
    m_session.setMethod(method);
    table().setMethod(m_workspace.id, method);
    std::ignore = commit();
}

void Document::push(const QString &title, Edit edit, int typing)
{
    if (m_isReshaping) // from an editor that this closes, about a node by its old number
        return;
    for (PlacedDescription &placed : edit.descriptions) {
        if (placed.description.id == 0)
            placed.description.id = ++m_lastDescriptionId;
    }
    m_undoStack.push(new Command(*this, title, std::move(edit), typing));
}

Edit Document::additionOf(const QList<DescriptionSet> &sets)
{
    return taxoscope::additionOf(sets, m_lastDescriptionId);
}

void Document::takeBack()
{
    // The stack deletes an obsolete command instead of undoing it.
    auto *last = const_cast<QUndoCommand *>(m_undoStack.command(m_undoStack.index() - 1));
    last->undo();
    last->setObsolete(true);
    m_undoStack.undo();
}

Document::History Document::history() const
{
    History history{{}, m_undoStack.index(), m_lastDescriptionId};
    for (int step = 0; step < m_undoStack.count(); ++step)
        history.due.append(dynamic_cast<const Command &>(*m_undoStack.command(step)).due());
    return history;
}

void Document::resume(const History &history)
{
    const QScopedValueRollback resuming(m_isResuming, true);
    for (const Edit &edit : history.due)
        m_undoStack.push(new Command(*this, {}, edit, 0));
    m_undoStack.setIndex(history.done);
    m_lastDescriptionId = history.lastDescriptionId;
}

void Document::markEdited()
{
    if (!std::exchange(m_workspace.edited, true)) {
        std::ranges::find(m_workspaces, m_workspace.id, &WorkspaceInfo::id)->edited = true;
        table().markEdited(m_workspace.id);
    }
}

Edit Document::store(const Edit &edit)
{
    markEdited();
    table().apply(m_workspace.id, edit);
    const Decisions before = edit.hierarchy ? m_workspace.decisions : Decisions();
    const Edit inverse = edit.applyTo(m_workspace);
    Edit relinked;
    for (const auto &[path, decision] : before.asKeyValueRange()) {
        if (const Decision now = m_workspace.decisions.value(path); now.node != decision.node)
            relinked.decisions.insert(path, now);
    }
    table().apply(m_workspace.id, relinked);
    return inverse;
}

/// The session comes first, so that it encodes while the disk syncs.
Edit Document::apply(const Edit &edit)
{
    const bool reshapes = edit.hierarchy && !edit.hierarchy->hasShapeOf(*m_workspace.hierarchy);
    if (reshapes)
        Q_EMIT aboutToReshape();
    const Edit inverse = store(edit);
    m_photos.apply(edit);
    if (reshapes) {
        const QScopedValueRollback reshaping(m_isReshaping, true);
        m_session.setHierarchy(m_workspace.hierarchy, m_workspace.method);
    } else if (edit.isOfTruth()) {
        Q_EMIT truthEdited();
    } else if (edit.hierarchy) {
        m_session.reviseHierarchy(m_workspace.hierarchy, m_workspace.method);
    } else {
        m_session.setMethod(m_workspace.method);
    }
    if (edit.hierarchy || !edit.decisions.isEmpty() || !edit.organisms.isEmpty())
        teachSession();
    std::ignore = commit();
    if (reshapes)
        Q_EMIT reshaped();
    Q_EMIT edited(edit);
    return inverse;
}

QList<PlacedDescription> Document::propose(QList<PlacedDescription> answers)
{
    for (PlacedDescription &answer : answers) {
        answer.description.id = ++m_lastDescriptionId;
        answer.description.proposed = true;
    }
    store({.descriptions = answers});
    std::ignore = commit();
    Q_EMIT proposed(answers);
    return answers;
}

void Document::decideOn(const QList<PlacedDescription> &answers, bool accepts)
{
    if (!answers.isEmpty())
        push(accepts ? tr("Accept Answers") : tr("Reject Answers"),
             accepts ? accepting(answers) : Edit{.removedDescriptions = answers});
}

} // namespace taxoscope
