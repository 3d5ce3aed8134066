#include "app/mainwindow.h"

#include "widgets/common/activitybar.h"
#include "widgets/common/messagebar.h"
#include "widgets/common/presentation.h"
#include "widgets/hierarchy/hierarchypanel.h"
#include "widgets/llm/llmpanel.h"
#include "widgets/photos/photospanel.h"
#include "widgets/prompts/descriptionsmenu.h"
#include "widgets/prompts/promptpanel.h"
#include "widgets/result/resultpanel.h"
#include "widgets/toolbar/choosers.h"
#include "widgets/toolbar/methodmenu.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace taxoscope {

MainWindow::MainWindow(const Options &options)
    : m_document(m_session)
    , m_selection(m_session)
    , m_projects(m_document, this)
    , m_input(m_session, this)
    , m_activityBar(new ActivityBar(m_session, this))
    , m_messages(new MessageBar(m_activityBar->resumeAction(), this))
{
    setWindowIcon(QIcon(u":/icons/taxoscope.svg"_s));
    setStatusBar(m_activityBar);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() * 0.94));

    addCentre();
    addFileMenu();
    addEditMenu();
    menuBar()->addMenu(new MethodMenu(m_document, this));
    auto *descriptionsMenu = new DescriptionsMenu(m_document, m_selection, m_account, this);
    connect(descriptionsMenu, &DescriptionsMenu::warned, m_messages, &MessageBar::addMessage);
    menuBar()->addMenu(descriptionsMenu);
    addChoosers();
    QMenu *viewMenu = menuBar()->addMenu(tr("&View"));
    addDocks(viewMenu, descriptionsMenu);
    addLayoutActions(viewMenu);

    m_session.setAnswersEarly(true);
    m_projects.start(options);
}

MainWindow::~MainWindow()
{
    // The panels refer to the session, which as a member would go before them.
    qDeleteAll(findChildren<QDockWidget *>());
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::addCentre()
{
    connect(&m_document, &Document::warned, m_messages, &MessageBar::addMessage);
    connect(&m_projects, &ProjectActions::warned, m_messages, &MessageBar::addMessage);
    connect(&m_input, &PhotoInput::projectChosen, &m_projects, &ProjectActions::open);
    connect(&m_session, &Session::warned, m_messages, &MessageBar::addMessage);
    connect(&m_session, &Session::failed, m_messages, &MessageBar::addMessage);
    connect(&m_input, &PhotoInput::warned, m_messages, &MessageBar::addMessage);
    connect(&m_document, &Document::choosingHierarchy, m_messages, &MessageBar::dismiss);
    connect(&m_session, &Session::resumed, m_messages, &MessageBar::dismiss);

    auto *photos = new PhotosPanel(m_session, m_input.actions(), this);
    connect(&m_input, &PhotoInput::dragOverChanged, photos, &PhotosPanel::setDragOver);

    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->addWidget(m_messages);
    layout->addWidget(photos, 1);
    photos->setFocus();
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addActions(m_input.actions().first(2));
    menu->addSeparator();
    m_projects.addTo(menu);
    menu->addSeparator();
    menu->addActions({m_activityBar->stopAction(), m_activityBar->resumeAction()});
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
}

void MainWindow::addChoosers()
{
    QToolBar *bar = addToolBar(tr("Toolbar"));
    bar->setObjectName(u"toolbar"_s);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(m_input.actions().first(2));
    bar->addSeparator();
    for (const auto &[text, chooser] : {std::pair(tr("&Hierarchy"), makeHierarchyChooser(m_document, bar)),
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
    auto *hierarchy = new HierarchyPanel(m_session, m_selection, this);
    addDock(hierarchy, u"hierarchy"_s, tr("Hierarchy"), Qt::LeftDockWidgetArea);
    addDock(new ResultPanel(m_session, m_selection, this), u"result"_s, tr("Result"), Qt::RightDockWidgetArea);
    auto *texts = new QTabWidget(this);
    texts->setDocumentMode(true);
    texts->addTab(new PromptPanel(m_document, m_selection, descriptionsMenu, this), tr("&Prompts"));
    texts->addTab(new LlmPanel(m_document, m_selection, m_account, this), tr("&LLM"));
    QDockWidget *bottom = addDock(texts, u"texts"_s, tr("Prompts and LLM"), Qt::BottomDockWidgetArea);
    bottom->setTitleBarWidget(new QWidget(bottom)); // the tabs say it
    bottom->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_E);
    QAction *hide = bottom->addAction(style()->standardIcon(QStyle::SP_DockWidgetCloseButton), tr("Hide (Ctrl+E)"),
                                      bottom, &QWidget::close);
    texts->setCornerWidget(makeButton(hide, texts));
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    viewMenu->addSeparator();
    viewMenu->addAction(tr("&Search the Hierarchy"), QKeySequence::Find, hierarchy, [hierarchy] {
        hierarchy->parentWidget()->show();
        hierarchy->focusSearch();
    });
}

void MainWindow::addLayoutActions(QMenu *viewMenu)
{
    viewMenu->addAction(tr("&Reset Layout"), this, [this, initial = saveState()] { restoreState(initial); });
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_projects.mayClose()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
    QMainWindow::closeEvent(event);
}

} // namespace taxoscope
