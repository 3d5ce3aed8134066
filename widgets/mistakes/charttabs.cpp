#include "widgets/mistakes/charttabs.h"

#include "engine/evaluation/confusion.h"
#include "engine/evaluation/wording.h"
#include "widgets/charts/charts.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection.h"
#include "widgets/mistakes/exploration.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>

#include <ranges>

namespace taxoscope {

ChartTabs::ChartTabs(Exploration &exploration, QWidget *parent)
    : QTabWidget(parent)
    , m_exploration(exploration)
    , m_level(new QComboBox(this))
    , m_expandAll(new QAction(tr("Expand All"), this))
{
    setDocumentMode(true);
    for (const QString &title : {tr("Severity"), tr("Confusion"), tr("Pairs"), tr("Groups")}) {
        auto *chart = new ChartView(title, this);
        addTab(chart, title);
        connect(chart, &ChartView::activated, this, &ChartTabs::activate);
        connect(chart, &ChartView::warned, &exploration, &Exploration::notified);
    }
    m_level->setAccessibleName(tr("Level"));
    m_level->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_expandAll->setCheckable(true);
    auto *corner = new QWidget(this);
    auto *layout = new QHBoxLayout(corner);
    layout->setContentsMargins(0, 0, 0, 1);
    layout->addWidget(m_level);
    layout->addWidget(makeButton(m_expandAll, corner));
    layout->addWidget(
        makeButton(addAction(tr("Export"), this, [this] { view(currentIndex())->exportAction()->trigger(); }), corner));
    setCornerWidget(corner);

    connect(this, &QTabWidget::currentChanged, this, &ChartTabs::refresh);
    connect(m_level, &QComboBox::activated, this, &ChartTabs::refresh);
    connect(m_expandAll, &QAction::triggered, this, [this](bool all) {
        m_expanded.reset();
        if (const RunPtr run = m_exploration.shown(); all && run)
            m_expanded = std::views::iota(rootNode, run->hierarchy->size()) | std::ranges::to<QSet<NodeId>>();
        refresh();
    });
}

ChartView *ChartTabs::view(int tab) const
{
    return qobject_cast<ChartView *>(widget(tab));
}

void ChartTabs::startOver()
{
    m_expanded.reset();
    m_expandAll->setChecked(false);
    m_level->clear();
    for (int tab = 0; tab < count(); ++tab) {
        view(tab)->setChart(nullptr);
        view(tab)->rewind();
    }
}

/// Those below the branch, by their rank where they share one.
void ChartTabs::listLevels(const Hierarchy &hierarchy)
{
    const NodeId branch = m_exploration.selection().branch();
    QMap<int, QSet<QString>> ranks;
    for (NodeId id = hierarchy.node(branch).isLeaf() ? branch : branch + 1; id <= hierarchy.node(branch).last; ++id)
        ranks[hierarchy.node(id).depth].insert(hierarchy.node(id).rank);
    for (const auto &[depth, shared] : ranks.asKeyValueRange()) {
        const QString rank = shared.size() == 1 ? *shared.begin() : QString();
        m_level->addItem(rank.isEmpty() ? tr("At level %1").arg(depth) : tr("By %1").arg(rankText(rank)), depth);
    }
}

void ChartTabs::refresh()
{
    m_level->setVisible(currentIndex() == GroupsTab);
    m_expandAll->setVisible(currentIndex() == ConfusionTab);
    const RunPtr run = m_exploration.shown();
    if (!run)
        return;
    const NodeId branch = m_exploration.selection().branch();
    ChartPtr chart;
    switch (currentIndex()) {
    case SeverityTab:
        chart = severityHistogram(m_exploration.charted(), branch);
        break;
    case ConfusionTab:
        chart = confusionChart(run, branch,
                               m_expanded ? *m_expanded
                                          : ConfusionMatrix::firstExpansion(*run->hierarchy, run->outcomes, branch));
        break;
    case PairsTab:
        chart = pairChart(run, branch);
        break;
    default:
        if (m_level->count() == 0)
            listLevels(*run->hierarchy);
        chart = breakdownChart(run, branch, m_level->currentData().toInt());
    }
    view(currentIndex())->setChart(chart);
}

void ChartTabs::activate(const Mark &mark)
{
    if (mark.filter.admits)
        m_exploration.setFilter(mark.filter);
    const RunPtr run = m_exploration.shown();
    if (mark.toggles == noNode || !run)
        return;
    if (!m_expanded)
        m_expanded =
            ConfusionMatrix::firstExpansion(*run->hierarchy, run->outcomes, m_exploration.selection().branch());
    if (!m_expanded->remove(mark.toggles))
        m_expanded->insert(mark.toggles);
    refresh();
}

} // namespace taxoscope
