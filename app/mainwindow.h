#pragma once

#include "app/options.h"
#include "app/projectactions.h"
#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/selection.h"
#include "widgets/llm/llmaccount.h"
#include "widgets/mistakes/exploration.h"
#include "widgets/photos/photoinput.h"

#include <QMainWindow>

namespace taxoscope {

class ActivityBar;
class Gallery;
class HierarchyMenu;
class HierarchyPanel;
class MessageBar;
class PhotosPanel;
class ReviewMenu;
class StudyMenu;
class SurveyPanel;
class TourBar;

/// Owns the session and the document, and wires the panels to them and to each other.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// What the user is looking at.
    struct Place
    {
        int tab = 0;
        int photo = -1;
        bool presents = false;
        bool isTouring = false;
    };

    explicit MainWindow(const Options &options);
    ~MainWindow() override;

    [[nodiscard]] Session &session() { return m_session; }
    [[nodiscard]] Document &document() { return m_document; }
    [[nodiscard]] Exploration &exploration() { return m_exploration; }

    [[nodiscard]] Place place() const;
    void goTo(Place place);

Q_SIGNALS:
    /// With its code, or none for the system's.
    void languageChosen(const QString &code);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    enum Tab : std::uint8_t { PhotosTab, MistakesTab, CompareTab, SurveyTab };

    void finishTyping();
    void routeMessages();
    void addCentre();
    void addSurvey();
    void addFileMenu();
    void addEditMenu();
    void addChoosers();
    void addDocks(QMenu *viewMenu, QMenu *descriptionsMenu);
    void addLayoutActions(QMenu *viewMenu);
    void addHelpMenu();
    void enterTab(int tab);
    void tellReviewWhatIsShown();
    void showRunInTree();
    void showPrompts();
    void askDifference();

    Session m_session;
    Document m_document;
    Selection m_selection;
    Exploration m_exploration;
    LlmAccount m_account;
    ProjectActions m_projects;
    PhotoInput m_input;
    ActivityBar *m_activityBar;
    MessageBar *m_messages;
    StudyMenu *m_studyMenu;
    PhotosPanel *m_photos;
    ReviewMenu *m_reviewMenu;
    SurveyPanel *m_survey;
    TourBar *m_tour;
    QTabWidget *m_tabs;
    QTabWidget *m_texts;
    HierarchyMenu *m_hierarchyMenu;
    HierarchyPanel *m_hierarchy;
    Gallery *m_gallery = nullptr;
    QAction *m_presentation = nullptr;
    int m_tab = PhotosTab;
    /// By tab, since charts need the room on a small screen.
    QList<bool> m_showsTexts{true, false, false, false};
};

} // namespace taxoscope
