#include "app/mainwindow.h"

#include "app/rememberedchoices.h"
#include "widgets/common/activitybar.h"
#include "widgets/common/messagebar.h"
#include "widgets/hierarchy/hierarchypanel.h"
#include "widgets/photos/photospanel.h"
#include "widgets/result/resultpanel.h"
#include "widgets/toolbar/choosers.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace taxoscope {

MainWindow::MainWindow(const Options &options)
    : m_input(m_session, this)
    , m_activityBar(new ActivityBar(m_session, this))
{
    setWindowTitle(u"Taxoscope"_s);
    setWindowIcon(QIcon(u":/icons/taxoscope.svg"_s));
    setStatusBar(m_activityBar);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() * 0.94));

    addCentre();
    addFileMenu();
    addChoosers();
    QMenu *viewMenu = menuBar()->addMenu(tr("&View"));
    addDocks(viewMenu);
    addLayoutActions(viewMenu);

    restoreAndRememberChoices(m_session, options);
    if (!options.paths.isEmpty())
        m_session.openPhotos(options.paths);
}

MainWindow::~MainWindow()
{
    // The panels refer to the session, which as a member would go before them.
    qDeleteAll(findChildren<QDockWidget *>());
    delete centralWidget();
}

void MainWindow::addCentre()
{
    auto *messages = new MessageBar(m_activityBar->resumeAction(), this);
    connect(&m_session, &Session::warned, messages, &MessageBar::addMessage);
    connect(&m_session, &Session::failed, messages, &MessageBar::addMessage);
    connect(&m_input, &PhotoInput::warned, messages, &MessageBar::addMessage);
    connect(&m_session, &Session::resumed, messages, &MessageBar::dismiss);

    auto *photos = new PhotosPanel(m_session, m_input.actions(), this);
    connect(&m_input, &PhotoInput::dragOverChanged, photos, &PhotosPanel::setDragOver);

    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->addWidget(messages);
    layout->addWidget(photos, 1);
    photos->setFocus();
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addActions(m_input.actions());
    menu->addSeparator();
    menu->addActions({m_activityBar->stopAction(), m_activityBar->resumeAction()});
    menu->addAction(tr("&Close All Photos"), Qt::CTRL | Qt::Key_W, &m_session, &Session::clearPhotos);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addChoosers()
{
    QToolBar *bar = addToolBar(tr("Toolbar"));
    bar->setObjectName(u"toolbar"_s);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(m_input.actions().first(2));
    bar->addSeparator();
    for (const auto &[text, chooser] : {std::pair(tr("&Hierarchy"), makeHierarchyChooser(m_session, bar)),
                                        std::pair(tr("&Model"), makeModelChooser(m_session, bar))}) {
        auto *label = new QLabel(text, bar);
        label->setBuddy(chooser);
        label->setContentsMargins(12, 0, 6, 0);
        bar->addWidget(label);
        bar->addWidget(chooser);
    }
}

void MainWindow::addDocks(QMenu *viewMenu)
{
    const auto addDock = [&](QWidget *panel, const QString &id, const QString &title, Qt::DockWidgetArea area) {
        auto *dock = new QDockWidget(title, this);
        dock->setObjectName(id);
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        dock->setWidget(panel);
        addDockWidget(area, dock);
        viewMenu->addAction(dock->toggleViewAction());
    };
    auto *hierarchy = new HierarchyPanel(m_session, this);
    auto *result = new ResultPanel(m_session, this);
    addDock(hierarchy, u"hierarchy"_s, tr("Hierarchy"), Qt::LeftDockWidgetArea);
    addDock(result, u"result"_s, tr("Result"), Qt::RightDockWidgetArea);
    connect(result, &ResultPanel::nodeSelected, hierarchy, &HierarchyPanel::selectNode);
    connect(hierarchy, &HierarchyPanel::nodeSelected, result, &ResultPanel::selectNode);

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
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
    QMainWindow::closeEvent(event);
}

} // namespace taxoscope
