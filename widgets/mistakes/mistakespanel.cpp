#include "widgets/mistakes/mistakespanel.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection.h"
#include "widgets/mistakes/charttabs.h"
#include "widgets/mistakes/exploration.h"
#include "widgets/mistakes/gallery.h"
#include "widgets/mistakes/metrictiles.h"
#include "widgets/mistakes/studymenu.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace taxoscope {

MistakesPanel::MistakesPanel(Exploration &exploration, const StudyMenu &menu, QWidget *parent)
    : QStackedWidget(parent)
    , m_exploration(exploration)
    , m_hint(makePlainLabel(this))
    , m_runs(new QComboBox(this))
    , m_folders(new QComboBox(this))
    , m_scope(makePlainLabel(this))
    , m_wholeTree(addAction(tr("Whole Tree"), this, [this] { m_exploration.selection().browse(noNode); }))
    , m_tiles(new MetricTiles(this))
    , m_charts(new ChartTabs(exploration, this))
    , m_gallery(new Gallery(exploration, this))
{
    addWidget(makeEmptyPage(tr("Where does the model go wrong?"), m_hint, menu.waysToLabel(), this));
    addWidget(makeFullPage(menu));

    const auto startOver = [this] {
        m_charts->startOver();
        refresh();
    };
    connect(&exploration, &Exploration::runsChanged, this, &MistakesPanel::refresh);
    connect(&exploration.document().session(), &Session::hierarchyChanged, this, startOver);
    connect(&exploration.selection(), &Selection::branchChanged, this, startOver);
    connect(&exploration, &Exploration::filterChanged, this, [this] {
        shareRoom();
        m_gallery->refresh(false);
    });
    connect(m_folders, &QComboBox::activated, this,
            [this] { m_exploration.study().chooseFolder(m_folders->currentData().toString()); });
    connect(m_runs, &QComboBox::activated, this, [this] { m_exploration.show(m_runs->currentData().toLongLong()); });
}

QWidget *MistakesPanel::makeFullPage(const StudyMenu &menu)
{
    auto *page = new QWidget(this);
    m_runs->setAccessibleName(tr("Run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_runs->setMinimumContentsLength(18);
    m_scope->setObjectName(u"scope"_s);
    m_scope->setWordWrap(false);
    auto *bar = new QHBoxLayout;
    bar->addWidget(m_runs);
    m_folders->setAccessibleName(tr("Data set"));
    bar->addWidget(m_folders);
    bar->addWidget(m_scope, 1);
    bar->addWidget(makeButton(m_wholeTree, page));
    bar->addWidget(makeButton(menu.reviewAction(), page));

    auto *splitter = new QSplitter(Qt::Vertical, page);
    splitter->addWidget(m_charts);
    splitter->addWidget(m_gallery);
    splitter->setSizes({500, 500});
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_tiles);
    layout->addWidget(splitter, 1);
    return page;
}

void MistakesPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void MistakesPanel::resizeEvent(QResizeEvent * /*event*/)
{
    shareRoom();
}

/// Above the prompt editor on a small screen, there is room for a chart or for the photos chosen in it, not for both.
void MistakesPanel::shareRoom()
{
    constexpr int fewestLines = 23;
    const bool hasRoom = height() >= fewestLines * fontMetrics().height();
    const bool isFiltered = m_exploration.filter().admits != nullptr;
    m_charts->setVisible(hasRoom || !isFiltered);
    m_gallery->setVisible(hasRoom || isFiltered);
}

void MistakesPanel::listRuns()
{
    if (m_runs->view()->isVisible() || m_folders->view()->isVisible())
        return;
    const Study &study = m_exploration.study();
    m_folders->clear();
    for (const QString &folder : study.folders())
        m_folders->addItem(QDir(folder).dirName(), folder);
    m_folders->addItem(tr("All folders"), QString());
    m_folders->setCurrentIndex(study.folder().isEmpty() ? m_folders->count() - 1 : m_folders->findData(study.folder()));
    m_folders->setVisible(study.folders().size() > 1 && m_exploration.shownId() == Exploration::liveId);
    m_runs->clear();
    for (const PinnedRun &pin : m_exploration.all()) {
        if (m_exploration.pinboard().isOfThisHierarchy(pin))
            m_runs->addItem(
                (pin.id == Exploration::liveId ? tr("Current: %1") : tr("Pinned: %1")).arg(pin.run->markedTitle()),
                pin.id);
    }
    m_runs->setCurrentIndex(m_runs->findData(m_exploration.shownId()));
}

void MistakesPanel::refresh()
{
    if (!isVisible())
        return;
    const RunPtr run = m_exploration.shown();
    setCurrentIndex(run ? 1 : 0);
    if (!run) {
        const bool waits = m_exploration.study().labelledCount() > 0;
        m_hint->setText(
            waits ? tr("The figures appear as soon as the labelled photos have answers.")
                  : tr("That takes photos whose classes are known: a folder with a subfolder for each class, a "
                       "table of files and labels, or photos that you confirm or relabel beside their answer."));
        return;
    }
    const NodeId branch = m_exploration.selection().branch();
    const Metrics metrics = run->metricsWithin(branch);
    QStringList scope{tr("Photos of %1: %2.")
                          .arg(branch == rootNode ? run->dataSet : run->hierarchy->node(branch).displayName(),
                               QLocale().toString(metrics.photos))};
    if (run->isTuned)
        scope.append(tr("The settings were tuned on them."));
    if (m_exploration.shownId() == Exploration::liveId && !m_exploration.study().isSettled())
        scope.append(tr("Provisional."));
    m_scope->setText(scope.join(u' '));
    m_wholeTree->setVisible(branch != rootNode);
    listRuns();
    m_tiles->showMetrics(metrics);
    m_charts->refresh();
    m_gallery->refresh(true);
}

} // namespace taxoscope
