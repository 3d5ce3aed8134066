#pragma once

#include "app/options.h"
#include "app/projectactions.h"
#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/selection.h"
#include "widgets/llm/llmaccount.h"
#include "widgets/photos/photoinput.h"

#include <QMainWindow>

namespace taxoscope {

class ActivityBar;
class MessageBar;

/// Owns the session and the document, and wires the panels to them and to each other.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Options &options);
    ~MainWindow() override;

    [[nodiscard]] Session &session() { return m_session; }
    [[nodiscard]] Document &document() { return m_document; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addCentre();
    void addFileMenu();
    void addEditMenu();
    void addDocks(QMenu *viewMenu, QMenu *descriptionsMenu);
    void addChoosers();
    void addLayoutActions(QMenu *viewMenu);

    Session m_session;
    Document m_document;
    Selection m_selection;
    LlmAccount m_account;
    ProjectActions m_projects;
    PhotoInput m_input;
    ActivityBar *m_activityBar;
    MessageBar *m_messages;
};

} // namespace taxoscope
