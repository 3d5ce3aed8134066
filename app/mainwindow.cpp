#include "app/mainwindow.h"

#include "app/appearance.h"
#include "engine/base/preferences.h"
#include "widgets/common/activitybar.h"
#include "widgets/common/controls.h"
#include "widgets/common/legiblestyle.h"
#include "widgets/common/messagebar.h"
#include "widgets/compare/comparepanel.h"
#include "widgets/help/aboutdialog.h"
#include "widgets/help/manualdialog.h"
#include "widgets/hierarchy/hierarchymenu.h"
#include "widgets/hierarchy/hierarchypanel.h"
#include "widgets/llm/llmpanel.h"
#include "widgets/mistakes/gallery.h"
#include "widgets/mistakes/mistakespanel.h"
#include "widgets/mistakes/pairdialog.h"
#include "widgets/mistakes/studymenu.h"
#include "widgets/photos/filterbar.h"
#include "widgets/photos/photospanel.h"
#include "widgets/prompts/descriptionsmenu.h"
#include "widgets/prompts/promptpanel.h"
#include "widgets/result/resultpanel.h"
#include "widgets/review/reviewmenu.h"
#include "widgets/settings/settingsdialog.h"
#include "widgets/survey/surveypanel.h"
#include "widgets/toolbar/choosers.h"
#include "widgets/toolbar/methodmenu.h"
#include "widgets/tour/tourbar.h"
#include "widgets/why/whypanel.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStyle>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace taxoscope {

MainWindow::MainWindow(const Options &options)
    : m_document(m_session)
    , m_selection(m_session)
    , m_exploration(m_document, m_selection)
    , m_projects(m_document, this)
    , m_input(m_session, this)
    , m_activityBar(new ActivityBar(m_session, this))
    , m_messages(new MessageBar(m_activityBar->resumeAction(), this))
    , m_studyMenu(new StudyMenu(m_exploration, this))
    , m_photos(new PhotosPanel(m_document, m_input.actions(), this))
    , m_reviewMenu(new ReviewMenu(m_document, m_selection, *m_photos, this))
    , m_survey(new SurveyPanel(m_document, this))
    , m_tour(new TourBar(m_exploration.study(), m_selection, this))
    , m_tabs(new QTabWidget(this))
    , m_texts(new QTabWidget(this))
    , m_hierarchyMenu(new HierarchyMenu(m_document, m_selection, m_account, this))
    , m_hierarchy(new HierarchyPanel(m_document, m_selection, m_hierarchyMenu->lookUpAction(), this))
{
    useLegibleStyle();
    setWindowIcon(QIcon(u":/icons/taxoscope.svg"_s));
    setDisplayLanguage(preferences::nameLanguage());
    setStatusBar(m_activityBar);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() * 0.94));

    connect(&m_document, &Document::aboutToLeaveWorkspace, this, &MainWindow::finishTyping);
    routeMessages();
    addCentre();
    addSurvey();
    addFileMenu();
    addEditMenu();
    menuBar()->addMenu(m_reviewMenu);
    m_hierarchyMenu->addSeparator();
    m_hierarchyMenu->addActions(m_hierarchy->editActions());
    menuBar()->addMenu(m_hierarchyMenu);
    menuBar()->addMenu(new MethodMenu(m_document, this));
    auto *descriptionsMenu = new DescriptionsMenu(m_document, m_selection, m_account, this);
    connect(descriptionsMenu, &DescriptionsMenu::warned, m_messages, &MessageBar::addMessage);
    menuBar()->addMenu(descriptionsMenu);
    menuBar()->addMenu(m_studyMenu);
    addChoosers();
    QMenu *viewMenu = menuBar()->addMenu(tr("&View"));
    addDocks(viewMenu, descriptionsMenu);
    addHelpMenu();
    addLayoutActions(viewMenu);
    addLanguageMenu(viewMenu, std::bind_front(&MainWindow::languageChosen, this));
    addThemeMenu(viewMenu, this);
    m_presentation = addPresentationAction(viewMenu, this);
    connect(m_presentation, &QAction::toggled, this, [this](bool isOn) {
        QWidget *dock = m_texts->parentWidget();
        if (isOn)
            m_showsTexts[m_tab] = !dock->isHidden();
        dock->setVisible(m_showsTexts[m_tab] && !isOn);
    });

    m_session.setAnswersEarly(true);
    m_projects.start(options, [this, aliases = options.aliases] {
        if (const Result<> loaded = aliases.isEmpty() ? Result<>() : m_exploration.study().loadAliases(aliases);
            !loaded)
            m_messages->addMessage(loaded.error());
    });
}

MainWindow::~MainWindow()
{
    finishTyping(); // or an editor reports to a panel that is half gone
    m_exploration.disconnect();
    m_tabs->disconnect(this);
    m_gallery->disconnect(this);
    // The panels refer to the session, which as a member would go before them.
    qDeleteAll(findChildren<QDockWidget *>());
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete m_reviewMenu;
    delete centralWidget();
    delete m_studyMenu;
}

void MainWindow::finishTyping()
{
    for (const QWidget *panel : QWidgetList{m_hierarchy, m_texts})
        std::ranges::for_each(panel->findChildren<QTreeView *>(), finishEditing);
}

void MainWindow::routeMessages()
{
    connect(m_hierarchy, &HierarchyPanel::warned, m_messages, &MessageBar::addMessage);
    connect(m_hierarchyMenu, &HierarchyMenu::warned, m_messages, &MessageBar::addMessage);
    connect(m_reviewMenu, &ReviewMenu::warned, m_messages, &MessageBar::addMessage);
    connect(m_survey, &SurveyPanel::warned, m_messages, &MessageBar::addMessage);
    connect(&m_exploration, &Exploration::notified, m_messages, &MessageBar::addMessage);
    connect(&m_document, &Document::warned, m_messages, &MessageBar::addMessage);
    connect(&m_projects, &ProjectActions::warned, m_messages, &MessageBar::addMessage);
    connect(&m_session, &Session::warned, m_messages, &MessageBar::addMessage);
    connect(&m_session, &Session::failed, m_messages, &MessageBar::addMessage);
    connect(&m_account, &LlmAccount::warned, m_messages, &MessageBar::addMessage);
    connect(&m_input, &PhotoInput::warned, m_messages, &MessageBar::addMessage);
    connect(&m_document, &Document::choosingHierarchy, m_messages, &MessageBar::dismiss);
    connect(&m_session, &Session::resumed, m_messages, &MessageBar::dismiss);
}

void MainWindow::addCentre()
{
    connect(&m_input, &PhotoInput::dragOverChanged, m_photos, &PhotosPanel::setDragOver);

    auto *mistakes = new MistakesPanel(m_exploration, *m_studyMenu, this);
    m_gallery = mistakes->gallery();
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_photos, tr("Photos"));
    m_tabs->addTab(mistakes, tr("Mistakes"));
    m_tabs->addTab(new ComparePanel(m_exploration, *m_studyMenu, this), tr("Compare"));
    const auto showMistakes = [this] { m_tabs->setCurrentIndex(MistakesTab); };
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::enterTab);
    connect(&m_exploration, &Exploration::runsChanged, this, &MainWindow::showRunInTree);
    connect(&m_exploration, &Exploration::photosRequested, this, showMistakes);
    connect(m_studyMenu, &StudyMenu::labelledSetOpened, this, showMistakes);
    connect(&m_input, &PhotoInput::hierarchyChosen, m_hierarchyMenu, &HierarchyMenu::importFrom);
    connect(&m_input, &PhotoInput::projectChosen, &m_projects, &ProjectActions::open);
    connect(m_gallery, &Gallery::selectionChanged, this, &MainWindow::tellReviewWhatIsShown);
    connect(m_gallery, &Gallery::promptsRequested, this, &MainWindow::showPrompts);
    connect(m_gallery, &Gallery::differenceRequested, this, &MainWindow::askDifference);
    connect(m_gallery, &Gallery::photoActivated, this, [this] {
        m_tabs->setCurrentIndex(PhotosTab);
        m_photos->showCurrentPhoto();
    });
    connect(m_tour, &TourBar::photosRequested, this, [this] { m_tabs->setCurrentIndex(PhotosTab); });
    connect(m_tour, &TourBar::promptsRequested, this, &MainWindow::showPrompts);

    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->addWidget(m_messages);
    layout->addWidget(m_tabs, 1);
    m_photos->setFocus();
}

void MainWindow::addSurvey()
{
    m_tabs->addTab(m_survey, tr("Survey"));
    const auto showPhotos = [this] { m_tabs->setCurrentIndex(PhotosTab); };
    connect(m_reviewMenu, &ReviewMenu::photosRequested, this, showPhotos);
    connect(m_survey, &SurveyPanel::rowActivated, this, [this, showPhotos](const Summary::Row &row) {
        m_photos->filters().showOnly(row);
        showPhotos();
        m_photos->showGrid();
    });
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addActions(m_input.actions().first(2));
    menu->addSeparator();
    m_projects.addTo(menu);
    menu->addSeparator();
    menu->addActions({m_survey->deploymentsAction(), m_survey->exportAction()});
    menu->addSeparator();
    menu->addActions({m_activityBar->stopAction(), m_activityBar->resumeAction()});
    menu->addAction(tr("Close the Se&lected Photos"), Qt::CTRL | Qt::SHIFT | Qt::Key_W, m_photos,
                    &PhotosPanel::closeSelected);
    menu->addAction(tr("&Close All Photos"), Qt::CTRL | Qt::Key_W, &m_session, &Session::clearPhotos);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({m_document.undoStack().createUndoAction(this), m_document.undoStack().createRedoAction(this)});
    menu->actions().first()->setShortcuts(QKeySequence::Undo);
    menu->actions().last()->setShortcuts(QKeySequence::Redo);
    menu->addAction(m_input.actions().last());
    menu->addSeparator();
    menu->addAction(tr("&LLM Settings…"), this, [this] { m_account.openSettings(this); });
    menu->addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { makeSettingsDialog(m_session, m_account, this)->open(); })
        ->setMenuRole(QAction::PreferencesRole);
}

void MainWindow::addChoosers()
{
    QToolBar *bar = addToolBar(tr("Toolbar"));
    bar->setObjectName(u"toolbar"_s);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(m_input.actions().first(2));
    bar->addSeparator();
    for (const auto &[text, chooser] :
         {std::pair(tr("H&ierarchy"), makeHierarchyChooser(m_document, m_hierarchyMenu->importAction(), bar)),
          std::pair(tr("Meth&od"), makeMethodChooser(m_document, bar)),
          std::pair(tr("&Model"), makeModelChooser(m_session, bar))}) {
        auto *label = new QLabel(text, bar);
        label->setBuddy(chooser);
        label->setContentsMargins(12, 0, 6, 0);
        bar->addWidget(label);
        bar->addWidget(chooser);
    }
}

void MainWindow::addDocks(QMenu *viewMenu, QMenu *descriptionsMenu)
{
    const auto addDock = [&](QWidget *panel, const QString &id, const QString &title, Qt::DockWidgetArea area) {
        auto *dock = new QDockWidget(title, this);
        dock->setObjectName(id);
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        dock->setWidget(panel);
        addDockWidget(area, dock);
        viewMenu->addAction(dock->toggleViewAction());
        return dock;
    };
    addDock(m_hierarchy, u"hierarchy"_s, tr("Hierarchy"), Qt::LeftDockWidgetArea);
    auto *result = new ResultPanel(m_exploration.study(), m_selection, m_reviewMenu->decisions(), this);
    m_reviewMenu->takeKeysIn(result);
    addDock(result, u"result"_s, tr("Result"), Qt::RightDockWidgetArea);
    m_texts->setDocumentMode(true);
    auto *prompts = new PromptPanel(m_document, m_selection, descriptionsMenu, this);
    addAction(prompts->addDescriptionAction()); // its key then works while the panel is hidden
    connect(prompts, &PromptPanel::aboutToAdd, this, &MainWindow::showPrompts);
    m_texts->addTab(prompts, tr("&Prompts"));
    m_texts->addTab(new LlmPanel(m_document, m_selection, m_account, this), tr("&LLM"));
    m_texts->addTab(new WhyPanel(m_exploration.study(), this), tr("&Why"));
    QDockWidget *bottom = addDock(m_texts, u"texts"_s, tr("Prompts, LLM and Why"), Qt::BottomDockWidgetArea);
    bottom->setTitleBarWidget(new QWidget(bottom)); // the tabs say it
    bottom->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_E);
    QAction *hide = bottom->addAction(style()->standardIcon(QStyle::SP_TitleBarCloseButton), tr("Hide (Ctrl+E)"),
                                      bottom, &QWidget::close);
    m_texts->setCornerWidget(makeButton(hide, m_texts));
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    viewMenu->addSeparator();
    viewMenu->addAction(tr("&Search the Hierarchy"), QKeySequence::Find, this, [this] {
        m_hierarchy->parentWidget()->show();
        m_hierarchy->focusSearch();
    });
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        viewMenu->addAction(m_tabs->tabText(tab), QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + tab)), this,
                            [this, tab] { m_tabs->setCurrentIndex(tab); });
    viewMenu->addSeparator();
}

void MainWindow::addLayoutActions(QMenu *viewMenu)
{
    viewMenu->addAction(tr("&Reset Layout"), this, [this, initial = saveState()] { restoreState(initial); });
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
}

void MainWindow::addHelpMenu()
{
    addToolBarBreak();
    addToolBar(m_tour);
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("Guided &Tour"), m_tour, &TourBar::start);
    menu->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { (new ManualDialog(this))->show(); });
    menu->addAction(tr("&About Taxoscope"), this, [this] { makeAboutDialog(m_session.model().runtime, this)->open(); })
        ->setMenuRole(QAction::AboutRole);
}

MainWindow::Place MainWindow::place() const
{
    return {m_tab, m_session.currentPhoto(), m_presentation->isChecked(), !m_tour->isHidden()};
}

void MainWindow::goTo(Place place)
{
    if (place.isTouring)
        m_tour->start();
    m_tabs->setCurrentIndex(place.tab);
    m_presentation->setChecked(place.presents);
    if (place.photo < m_session.photoCount())
        m_session.setCurrentPhoto(place.photo);
}

void MainWindow::enterTab(int tab)
{
    QWidget *dock = m_texts->parentWidget();
    const int before = std::exchange(m_tab, tab);
    if (!m_presentation->isChecked())
        m_showsTexts[before] = !dock->isHidden();
    dock->setVisible(m_showsTexts[tab] && !m_presentation->isChecked());
    tellReviewWhatIsShown();
    showRunInTree();
}

void MainWindow::tellReviewWhatIsShown()
{
    using enum ReviewMenu::Shown;
    const bool isInGallery = m_tab == MistakesTab && m_gallery->hasSelection();
    const ReviewMenu::Shown elsewhere = isInGallery ? BestCandidate : Nothing;
    m_reviewMenu->setShown(m_tab == PhotosTab ? Answer : elsewhere);
}

void MainWindow::showRunInTree()
{
    m_hierarchy->showRun(m_tab == PhotosTab || m_tab == SurveyTab ? nullptr : m_exploration.shown());
}

void MainWindow::showPrompts()
{
    m_texts->parentWidget()->show();
    m_texts->setCurrentIndex(0);
}

void MainWindow::askDifference()
{
    m_exploration.study().refresh();
    const auto &pair = m_exploration.filter().pair;
    if (!m_account.ensureSetUp(this))
        return;
    if (!m_exploration.study().isSettled())
        m_messages->addMessage(tr("The effect can be measured once all photos have their answers."));
    else if (pair)
        (new PairDialog(m_exploration.study(), m_account, {pair->first, pair->second}, this))->open();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    finishTyping();
    if (!m_projects.mayClose()) {
        event->ignore();
        return;
    }
    m_tour->finish();
    m_presentation->setChecked(false);
    m_tabs->setCurrentIndex(PhotosTab);
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
    QMainWindow::closeEvent(event);
}

} // namespace taxoscope
