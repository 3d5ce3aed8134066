#include "widgets/compare/comparepanel.h"

#include "engine/evaluation/difference.h"
#include "engine/evaluation/wording.h"
#include "engine/project/document.h"
#include "widgets/charts/charts.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/mistakes/exploration.h"
#include "widgets/mistakes/studymenu.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

enum Column : std::uint8_t { RunColumn, DataSetColumn, PhotosColumn, FirstMetricColumn };

} // namespace

ComparePanel::ComparePanel(Exploration &exploration, const StudyMenu &menu, QWidget *parent)
    : QStackedWidget(parent)
    , m_exploration(exploration)
    , m_table(new QTreeWidget(this))
    , m_verdict(makePlainLabel(this))
    , m_progress(makePlainLabel(this))
    , m_charts(new QTabWidget(this))
    , m_scores(new ChartView(tr("Scores"), this))
    , m_radar(new ChartView(tr("Radar"), this))
    , m_histogram(new ChartView(tr("Severity of each run"), this))
    , m_presets(new QMenu(tr("Add Runs"), this))
    , m_pin(addAction(tr("Pin Current"), this, [this] { m_exploration.pinboard().pin(*m_exploration.study().live()); }))
    , m_tune(addAction(tr("Tune"), &exploration.pinboard(), &Pinboard::tune))
    , m_rename(m_table->addAction(tr("Rename…"), Qt::Key_F2, this, &ComparePanel::rename))
    , m_remove(m_table->addAction(tr("Remove"), QKeySequence::Delete))
    , m_stop(addAction(tr("Stop"), &exploration.pinboard(), &Pinboard::stop))
    , m_fixed(addAction(QString(), this, [this] { showChanged(true); }))
    , m_broken(addAction(QString(), this, [this] { showChanged(false); }))
{
    QLabel *hint = makePlainLabel(this);
    hint->setText(tr("With labelled photos, pin the current settings, change something, and see what it did. One click "
                     "runs each of the papers' comparisons."));
    addWidget(makeEmptyPage(tr("Which method makes better mistakes?"), hint, menu.waysToLabel(), this));
    addPresets(menu);
    setUpTable();
    addWidget(makeFullPage());
    m_pin->setToolTip(tr("Keeps the result of the current settings, to compare others with"));
    m_tune->setToolTip(tr("Chooses the recipe of auto by cross-validation, or λ, on these photos"));
    for (QAction *action : {m_rename, m_remove})
        action->setShortcutContext(Qt::WidgetShortcut);

    connect(m_remove, &QAction::triggered, this, [this] {
        if (QMessageBox::question(this, {}, tr("Remove the selected pinned runs? That cannot be undone."))
            != QMessageBox::Yes)
            return;
        for (const qint64 id : selectedIds())
            m_exploration.pinboard().unpin(id);
    });
    connect(&exploration, &Exploration::runsChanged, this, &ComparePanel::refresh);
    connect(&exploration.pinboard(), &Pinboard::activityChanged, this, &ComparePanel::updateActions);
    for (const ChartView *chart : {m_scores, m_radar, m_histogram}) {
        connect(chart, &ChartView::warned, &exploration, &Exploration::notified);
        connect(chart, &ChartView::activated, this, [this](const Mark &mark) {
            m_exploration.selection().browse(noNode);
            m_exploration.setFilter(mark.filter);
        });
    }
}

void ComparePanel::addPresets(const StudyMenu &menu)
{
    for (const auto &[preset, title] : {std::pair(Preset::AllMethods, tr("All Methods")),
                                        {Preset::Ablation, tr("The Seven-Way Ablation of HAPrompts")},
                                        {Preset::Ensembles, tr("The Two Ensembles of HAPrompts")},
                                        {Preset::NameStyles, tr("The Name Styles")},
                                        {Preset::DescriptionSets, tr("Each Set of Descriptions")}})
        m_presets->addAction(title, this, [this, preset] { m_exploration.pinboard().compare(preset); });
    m_presets->addSeparator();
    m_presets->addAction(menu.predictionsAction());
}

void ComparePanel::setUpTable()
{
    QStringList headings{tr("Run"), tr("Data set"), tr("Photos")};
    std::ranges::transform(allMetrics, std::back_inserter(headings), qOverload<Metric>(titleOf));
    headings[FirstMetricColumn + std::to_underlying(Metric::MeanPerClass)] = tr("Per class");
    m_table->setAccessibleName(tr("Runs"));
    m_table->setHeaderLabels(headings);
    for (int column = PhotosColumn; column < headings.size(); ++column)
        m_table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    for (const Metric metric : allMetrics)
        m_table->headerItem()->setToolTip(FirstMetricColumn + std::to_underlying(metric),
                                          plainToolTip(explanationOf(metric)));
    m_table->setRootIsDecorated(false);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(RunColumn, QHeaderView::Stretch);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &ComparePanel::updateActions);
    connect(m_table, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        m_exploration.setTicked(item->data(RunColumn, Qt::UserRole).toLongLong(),
                                item->checkState(RunColumn) == Qt::Checked);
    });
}

QWidget *ComparePanel::makeFullPage()
{
    auto *page = new QWidget(this);
    auto *bar = new QHBoxLayout;
    for (QAction *action : {m_pin, m_presets->menuAction(), m_tune, m_rename, m_remove})
        bar->addWidget(makeButton(action, page));
    m_progress->setWordWrap(false);
    bar->addWidget(m_progress, 1);
    bar->addWidget(makeButton(m_stop, page));

    auto *upper = new QWidget(page);
    auto *grid = new QGridLayout(upper);
    grid->setContentsMargins({});
    grid->addWidget(m_table, 0, 0, 1, 3);
    m_verdict->setObjectName(u"verdict"_s);
    grid->addWidget(m_verdict, 1, 0);
    grid->addWidget(makeButton(m_fixed, upper), 1, 1);
    grid->addWidget(makeButton(m_broken, upper), 1, 2);
    grid->setColumnStretch(0, 1);

    m_charts->setDocumentMode(true);
    m_charts->addTab(m_scores, tr("Scores"));
    m_charts->addTab(m_radar, tr("Radar"));
    m_charts->addTab(m_histogram, tr("Severity"));
    m_charts->setCornerWidget(makeButton(
        addAction(tr("Export"), this,
                  [this] { qobject_cast<ChartView *>(m_charts->currentWidget())->exportAction()->trigger(); }),
        page));
    auto *splitter = new QSplitter(Qt::Vertical, page);
    splitter->addWidget(upper);
    splitter->addWidget(m_charts);
    splitter->setSizes({400, 600});
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);
    return page;
}

void ComparePanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ComparePanel::refresh()
{
    if (!isVisible())
        return;
    fillTable();
    setCurrentIndex(m_rows.isEmpty() ? 0 : 1);
    const QList<RunPtr> ticked = m_exploration.ticked();
    QList<RunPtr> compared = m_exploration.charted();
    if (compared.size() > 1 && !m_exploration.isTicked(m_exploration.shownId()))
        compared.removeOne(m_exploration.shown());
    m_scores->setChart(ticked.isEmpty() ? nullptr : scoreChart(ticked));
    m_radar->setChart(ticked.isEmpty() ? nullptr : radarChart(ticked));
    m_histogram->setChart(compared.isEmpty() ? nullptr : severityHistogram(compared));
    updateActions();
}

/// Items are reused, since this may be called from one's own signal.
void ComparePanel::fillTable()
{
    const QList<qint64> selected = selectedIds();
    const QSignalBlocker blocker(m_table);
    m_rows = m_exploration.all();
    while (m_table->topLevelItemCount() > m_rows.size())
        delete m_table->takeTopLevelItem(m_table->topLevelItemCount() - 1);
    const auto runs = m_rows | std::views::transform(&PinnedRun::run) | std::ranges::to<QList<RunPtr>>();
    const QStringList names = seriesNames(runs);
    const QStringList dataSets = dataSetNames(runs);
    const int rowsBefore = m_table->topLevelItemCount();
    for (int row = 0; row < m_rows.size(); ++row) {
        QTreeWidgetItem *item =
            row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
        const auto &[id, workspace, run] = m_rows.at(row);
        item->setText(RunColumn, id == Exploration::liveId ? tr("Current: %1").arg(names[row]) : names[row]);
        item->setToolTip(
            RunColumn,
            plainToolTip(QStringList{names[row], run->model, capitalized(run->settings),
                                     run->isTuned ? tr("* Tuned on these photos, which flatters it.") : QString()}
                             .join(u'\n')
                             .trimmed()));
        item->setData(RunColumn, Qt::UserRole, id);
        item->setCheckState(RunColumn, m_exploration.isTicked(id) ? Qt::Checked : Qt::Unchecked);
        item->setText(DataSetColumn, dataSets[row]);
        item->setText(PhotosColumn, QLocale().toString(run->metrics.photos));
        for (const Metric metric : allMetrics) {
            const int column = FirstMetricColumn + std::to_underlying(metric);
            item->setText(column, figureText(metric, run->metrics));
            item->setToolTip(column, intervalText(metric, run->metrics));
            item->setFont(column, scaledFont(font(), 1, isBest(*run, metric, runs) ? QFont::Bold : QFont::Normal));
        }
        for (int column = PhotosColumn; column < m_table->columnCount(); ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        item->setSelected(selected.contains(id));
    }
    if (rowsBefore > 0 && m_rows.size() > rowsBefore)
        m_table->scrollToBottom();
}

QList<qint64> ComparePanel::selectedIds() const
{
    QList<qint64> ids;
    for (const QTreeWidgetItem *item : m_table->selectedItems())
        ids.append(item->data(RunColumn, Qt::UserRole).toLongLong());
    std::ranges::sort(ids);
    return ids;
}

std::optional<std::pair<RunPtr, RunPtr>> ComparePanel::selectedPair() const
{
    QList<qint64> ids = selectedIds();
    if (ids.removeAll(Exploration::liveId) > 0 || ids.size() == 1)
        ids.append(Exploration::liveId); // the latest
    const auto runOf = [&](qint64 id) {
        const auto row = std::ranges::find(m_rows, id, &PinnedRun::id);
        return row == m_rows.end() ? nullptr : row->run;
    };
    if (ids.size() != 2 || !runOf(ids[0]) || !runOf(ids[1]))
        return std::nullopt;
    return std::pair(runOf(ids[0]), runOf(ids[1]));
}

void ComparePanel::updateActions()
{
    const Activity &activity = m_exploration.pinboard().activity();
    const bool isIdle = activity.kind == Activity::Kind::Idle;
    const bool isReady = m_exploration.study().isSettled() && isIdle;
    m_pin->setEnabled(m_exploration.study().isSettled());
    m_presets->setEnabled(isReady);
    m_tune->setEnabled(isReady && Tuner::canTune(m_exploration.document().workspace().method));
    m_rename->setEnabled(selectedIds().size() == 1 && selectedIds().first() != Exploration::liveId);
    m_remove->setEnabled(selectedIds().value(selectedIds().size() - 1) != Exploration::liveId);
    m_stop->setVisible(!isIdle);
    m_progress->setText(activity.text());

    const auto pair = selectedPair();
    const Difference difference = pair ? Difference::between(*pair->first, *pair->second) : Difference();
    const bool isTuned = std::ranges::any_of(m_rows, [](const PinnedRun &row) { return row.run->isTuned; });
    const auto laterTitle = [&](const RunPtr &later) {
        const bool isLive = m_rows.first().id == Exploration::liveId && later == m_rows.first().run;
        return isLive ? Exploration::presentTitle(later->markedTitle()) : later->markedTitle();
    };
    m_verdict->setText(
        pair ? tr("From %1 to %2. %3").arg(pair->first->markedTitle(), laterTitle(pair->second), difference.verdict())
             : tr("Select two runs to see which photos were fixed and which broken.")
                + (isTuned ? u' ' + tr("* Tuned on the same photos.") : QString()));
    m_fixed->setText(tr("Fixed: %L1").arg(difference.fixed));
    m_broken->setText(tr("Broken: %L1").arg(difference.broken));
    for (QAction *action : {m_fixed, m_broken})
        action->setVisible(difference.photos > 0);
}

void ComparePanel::rename()
{
    const qint64 id = selectedIds().first();
    const QString title = std::ranges::find(m_rows, id, &PinnedRun::id)->run->title;
    m_exploration.pinboard().rename(id,
                                    QInputDialog::getText(this, tr("Rename the Run"),
                                                          tr("Its name in tables and figures:"), QLineEdit::Normal,
                                                          title));
}

void ComparePanel::showChanged(bool fixed)
{
    const auto pair = selectedPair();
    if (!pair)
        return;
    m_exploration.selection().browse(noNode);
    m_exploration.setFilter({(fixed ? tr("fixed since %1") : tr("broken since %1")).arg(pair->first->title),
                             [before = pair->first, fixed](const QString &path, Outcome now) {
                                 const Outcome *then = before->find(path);
                                 return then && (fixed ? Difference::fixes(*then, now) : Difference::fixes(now, *then));
                             },
                             pair->second});
}

} // namespace taxoscope
