#pragma once

#include "engine/base/worker.h"
#include "engine/project/file/storedproject.h"
#include "engine/project/file/workspacetable.h"
#include "engine/project/importer.h"
#include "engine/project/photokeeper.h"

#include <QUndoStack>

namespace taxoscope {

/// The open project: owns the workspace and its undo stack, stores every change at once, and keeps the session in step.
/// Lives on the session's thread. A project must be opened or created before anything else.
class Document : public QObject
{
    Q_OBJECT

public:
    /// All that can be undone and redone, without the titles.
    struct History
    {
        QList<Edit> due;
        int done = 0;
        qint64 lastDescriptionId = 0;
    };

    explicit Document(Session &session, QObject *parent = nullptr);
    ~Document() override;

    /// Where projects wait for a name, and pasted pictures are kept.
    [[nodiscard]] static QString dataFolder();

    /// If these fail, the open project stays. Creating fails only where that has changes that cannot be stored.
    [[nodiscard]] Result<> create();
    [[nodiscard]] Result<> open(const QString &path);
    [[nodiscard]] Result<> saveAs(const QString &path);

    [[nodiscard]] QString path() const { return m_file ? m_file->path() : QString(); }
    [[nodiscard]] bool isUnnamed() const { return path().startsWith(dataFolder() + u'/'); }
    /// Whether the file has everything, after another try if need be.
    [[nodiscard]] bool commit();
    /// Gives up what could not be stored, before the project is closed.
    void abandonUnstored();

    /// For what is stored apart from the undo stack; `commit` must follow.
    [[nodiscard]] ProjectFile &file() { return *m_file; }
    [[nodiscard]] Importer &importer() { return m_importer; }
    /// Keeps the workspace from being replaced by a newer version of its hierarchy.
    void markEdited();

    /// Loads it in the background. One that the project has already comes back with its edits.
    void chooseHierarchy(const HierarchySource &source, const std::function<void()> &then = nullptr);
    /// The same for one that is loaded.
    void addHierarchy(const HierarchySource &source, const HierarchyPtr &hierarchy);
    void chooseWorkspace(qint64 id);
    /// With all that was made for it. Another takes its place, so there must be one.
    void deleteWorkspace();
    /// Asked before the user leaves a workspace, so that a job under way can object.
    void setLeaveGuard(std::function<bool()> mayLeave) { m_mayLeave = std::move(mayLeave); }
    [[nodiscard]] bool mayLeave() const { return !m_mayLeave || m_mayLeave(); }
    [[nodiscard]] const QList<WorkspaceInfo> &workspaces() const { return m_workspaces; }
    /// Its hierarchy is null until one is chosen.
    [[nodiscard]] const Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] Session &session() const { return m_session; }

    /// The descriptions stay as they are.
    void setMethod(MethodChoice method);

    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }
    /// Descriptions without an id get one. Successive edits with the same `typing` above zero are undone together; each
    /// must replace all that the one before it set.
    void push(const QString &title, Edit edit, int typing = 0);
    /// An edit that adds them, with new ids.
    [[nodiscard]] Edit additionOf(const QList<DescriptionSet> &sets);
    /// Undoes the last edit, and leaves nothing to redo.
    void takeBack();
    [[nodiscard]] History history() const;
    /// Takes over from a document that has just closed the same project.
    void resume(const History &history);

    /// Stores an LLM's answers for the user to accept, apart from the undo stack. Gives them with their ids.
    QList<PlacedDescription> propose(QList<PlacedDescription> answers);
    void decideOn(const QList<PlacedDescription> &answers, bool accepts);

Q_SIGNALS:
    void pathChanged();
    /// Another project, or one that has lost a workspace.
    void opened();
    /// The file has it already.
    void photosMoved(const taxoscope::Moves &moves);
    /// The user has asked for another hierarchy, so earlier warnings are out of date.
    void choosingHierarchy();
    /// The last moment to store something in the present one.
    void aboutToLeaveWorkspace();
    /// An edit is going to change the numbers of nodes.
    void aboutToReshape();
    void reshaped();
    void workspaceChanged();
    void edited(const taxoscope::Edit &edit);
    /// After `edited`, with what was taken back.
    void undone(const taxoscope::Edit &edit);
    void truthEdited();
    void proposed(const QList<taxoscope::PlacedDescription> &answers);
    void warned(const QString &message);

private:
    class Command;

    [[nodiscard]] Result<> take(StoredProject project);
    [[nodiscard]] WorkspaceTable table() const;
    [[nodiscard]] bool isAt(const QString &path) const;
    void close();
    void adopt(Workspace imported);
    void switchWorkspace(qint64 id);
    void enter(Workspace workspace);
    void removeWorkspace(qint64 id);
    Edit store(const Edit &edit);
    Edit apply(const Edit &edit);
    void teachSession();

    Session &m_session;
    std::unique_ptr<ProjectFile> m_file;
    QList<WorkspaceInfo> m_workspaces;
    Workspace m_workspace;
    qint64 m_lastDescriptionId = 0;
    PhotoKeeper m_photos;
    std::function<bool()> m_mayLeave;
    QUndoStack m_undoStack;
    bool m_isResuming = false;
    bool m_isReshaping = false;
    Worker m_loadingHierarchy;
    Importer m_importer;
};

} // namespace taxoscope
