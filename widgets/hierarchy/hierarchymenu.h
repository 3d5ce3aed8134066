#pragma once

#include "engine/project/edit.h"

#include <QMenu>

namespace taxoscope {

class Document;
class LlmAccount;
class Selection;
class TaskDialog;

/// Empty if cancelled.
[[nodiscard]] QString askForHierarchyFile(QWidget *parent);

/// What acts on a whole hierarchy: import, export, and all that needs outside sources.
class HierarchyMenu : public QMenu
{
    Q_OBJECT

public:
    HierarchyMenu(Document &document, const Selection &selection, LlmAccount &account, QWidget *window);

    void importFrom(const QString &path);
    [[nodiscard]] QAction *importAction() const { return m_import; }
    [[nodiscard]] QAction *lookUpAction() const { return m_lookUp; }

Q_SIGNALS:
    void warned(const QString &message);

private:
    void exportHierarchy();
    void buildFromPlace();
    void proposeGroups();
    void fetchPhotos();
    void addCounts(bool ofCaptions);
    /// Opens it, and makes what it offers one step of undo.
    void openAsEdit(TaskDialog *dialog);
    void listLanguages(QMenu *menu);

    Document &m_document;
    const Selection &m_selection;
    LlmAccount &m_account;
    QAction *m_import;
    QAction *m_lookUp = nullptr;
};

} // namespace taxoscope
