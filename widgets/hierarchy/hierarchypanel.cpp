#include "widgets/hierarchy/hierarchypanel.h"

#include "engine/hierarchy/search.h"
#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection.h"
#include "widgets/hierarchy/hierarchydelegate.h"
#include "widgets/hierarchy/hierarchyfiltermodel.h"
#include "widgets/hierarchy/hierarchymodel.h"
#include "widgets/hierarchy/treeeditor.h"

#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

#include <ranges>

namespace taxoscope {

HierarchyPanel::HierarchyPanel(Document &document, Selection &selection, QAction *lookUp, QWidget *parent)
    : QWidget(parent)
    , m_session(document.session())
    , m_model(new HierarchyModel(this))
    , m_filter(new HierarchyFilterModel(this))
    , m_search(new QLineEdit(this))
    , m_tree(new QTreeView(this))
    , m_summary(makePlainLabel(this))
    , m_lookUp(makeButton(lookUp, this))
{
    m_search->setPlaceholderText(tr("Search common and scientific names"));
    m_search->setAccessibleName(tr("Search the hierarchy"));
    addClearButton(m_search);
    m_search->setAcceptDrops(false); // a photo dropped here is meant for the window

    m_filter->setSourceModel(m_model);
    m_tree->setModel(m_filter);
    m_tree->setAccessibleName(tr("Hierarchy"));
    m_tree->setItemDelegate(new HierarchyDelegate(this));
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(fontMetrics().height() * 3 / 4);
    m_tree->sortByColumn(HierarchyModel::ProbabilityColumn, Qt::DescendingOrder);
    m_tree->setSortingEnabled(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(HierarchyModel::NameColumn, QHeaderView::Stretch);
    m_tree->header()->resizeSection(HierarchyModel::ProbabilityColumn, fontMetrics().horizontalAdvance(u'0') * 13);

    m_tree->header()->resizeSection(HierarchyModel::AccuracyColumn, fontMetrics().horizontalAdvance(u'0') * 11);
    m_tree->header()->resizeSection(HierarchyModel::SeverityColumn, fontMetrics().horizontalAdvance(u'0') * 8);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 2, 0);
    layout->addWidget(m_search);
    layout->addWidget(m_tree);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_summary, 1);
    foot->addWidget(m_lookUp);
    layout->addLayout(foot);

    connect(new TreeEditor(document, m_tree, *m_model), &TreeEditor::warned, this, &HierarchyPanel::warned);
    connect(&document, &Document::aboutToReshape, this, &HierarchyPanel::notePlace);
    connect(&document, &Document::reshaped, this, [this, &selection] { restorePlace(selection); });

    connect(&m_session, &Session::hierarchyChanged, this, &HierarchyPanel::showHierarchy);
    connect(&m_session, &Session::currentPhotoChanged, this, &HierarchyPanel::showProbabilities);
    connect(&m_session, &Session::hierarchyRevised, this, [this] {
        m_model->rename(m_session.hierarchy());
        summarize();
    });
    connect(&selection, &Selection::changed, this, [this, &selection] {
        if (m_tree->selectionModel()->isSelected(viewIndexOf(selection.node())))
            return;
        const QScopedValueRollback following(m_isUserChoice, false);
        selectNode(selection.node());
    });
    connect(m_search, &QLineEdit::textChanged, this, &HierarchyPanel::applySearch);
    connect(m_search, &QLineEdit::returnPressed, this, &HierarchyPanel::selectFirstMatch);
    m_search->QWidget::addAction(tr("Clear"), Qt::Key_Escape, m_search, &QLineEdit::clear)
        ->setShortcutContext(Qt::WidgetShortcut);
    const auto browse = [this, &selection](const QModelIndex &index) {
        if (m_isUserChoice && index.isValid() && m_tree->selectionModel()->isSelected(index))
            selection.browse(index.data(HierarchyModel::NodeRole).toInt());
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, browse] {
        if (m_tree->selectionModel()->selection().size() == 1)
            browse(m_tree->selectionModel()->selectedRows().value(0));
    });
    connect(m_tree, &QTreeView::clicked, this, [this, browse](const QModelIndex &index) {
        if (m_tree->selectionModel()->selectedRows().size() == 1)
            browse(index);
    });
    showRun(nullptr);
}

void HierarchyPanel::notePlace()
{
    const auto keyAt = [&](const QModelIndex &index) {
        return m_model->hierarchy()->keyOf(index.data(HierarchyModel::NodeRole).toInt());
    };
    m_expanded.clear();
    for (QModelIndexList open{{}}; !open.isEmpty();) {
        const QModelIndex parent = open.takeLast();
        for (int row = 0; row < m_filter->rowCount(parent); ++row) {
            if (const QModelIndex child = m_filter->index(row, 0, parent); m_tree->isExpanded(child))
                m_expanded.append(keyAt(open.emplaceBack(child)));
        }
    }
    m_selected = m_tree->selectionModel()->hasSelection() ? keyAt(m_tree->currentIndex()) : NodeKey::None;
    m_scrolled = m_tree->verticalScrollBar()->value();
}

void HierarchyPanel::restorePlace(Selection &selection)
{
    for (const NodeKey key : std::as_const(m_expanded))
        m_tree->expand(viewIndexOf(m_model->hierarchy()->find(key)));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(m_scrolled);
    if (const NodeId node = m_model->hierarchy()->find(m_selected); node > rootNode)
        selection.select(node);
    m_keepsPlace = true;
}

void HierarchyPanel::showRun(const RunPtr &run)
{
    const bool shows = run && run->hierarchy->size() == m_session.hierarchy()->size();
    if (shows)
        m_model->setTallies(tallyByNode(*run->hierarchy, run->outcomes));
    const bool switches = m_tree->isColumnHidden(HierarchyModel::ProbabilityColumn) != shows;
    m_tree->setColumnHidden(HierarchyModel::ProbabilityColumn, shows);
    m_tree->setColumnHidden(HierarchyModel::AccuracyColumn, !shows);
    m_tree->setColumnHidden(HierarchyModel::SeverityColumn, !shows);
    if (switches)
        m_tree->sortByColumn(shows ? -1 : HierarchyModel::ProbabilityColumn,
                             shows ? Qt::AscendingOrder : Qt::DescendingOrder);
}

QSize HierarchyPanel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'0') * 49, QWidget::sizeHint().height()};
}

void HierarchyPanel::selectNode(NodeId node)
{
    if (node != noNode && !viewIndexOf(node).isValid())
        m_search->clear();
    m_tree->setCurrentIndex(viewIndexOf(node));
}

QList<QAction *> HierarchyPanel::editActions() const
{
    return m_tree->actions();
}

void HierarchyPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void HierarchyPanel::showHierarchy()
{
    m_keepsPlace = false;
    m_filter->showAll();
    m_model->setHierarchy(m_session.hierarchy());
    applySearch();
}

void HierarchyPanel::showProbabilities()
{
    // The next photo's are a moment away; clearing the old ones meanwhile would make the tree jump twice.
    if (m_session.currentProbabilities().empty() && m_session.currentPrediction())
        return;
    m_model->setProbabilities(m_session.currentProbabilities());
    // Closing a branch would end the typing of a name in it.
    if (m_tree->isColumnHidden(HierarchyModel::ProbabilityColumn)
        || m_tree->viewport()->isAncestorOf(window()->focusWidget()))
        return;
    // After an edit the tree stays as the user has opened it.
    const int photo = m_session.currentProbabilities().empty() ? -1 : m_session.currentPhoto();
    if (photo >= 0 && std::exchange(m_keepsPlace, false))
        m_openedFor = photo;
    if (std::exchange(m_openedFor, photo) != photo && photo >= 0 && m_search->text().isEmpty())
        openCandidates();
    else if (photo >= 0 && m_search->text().isEmpty())
        expandTo(m_session.currentPrediction()->candidates.front().node);
}

void HierarchyPanel::applySearch()
{
    const QScopedValueRollback filtering(m_isUserChoice, false);
    if (!m_session.hierarchy())
        return;
    const Hierarchy &hierarchy = *m_session.hierarchy();
    if (m_search->text().trimmed().isEmpty()) {
        m_filter->showAll();
        summarize();
        openCandidates();
        m_tree->scrollTo(m_tree->currentIndex());
        return;
    }
    constexpr int mostOpened = 200;
    const std::vector<NodeId> matches = searchNodes(hierarchy, m_search->text());
    m_tree->collapseAll();
    m_filter->showOnly(hierarchy, matches);
    for (const NodeId match : matches | std::views::take(mostOpened))
        expandTo(match);
    m_summary->setText(matches.empty() ? tr("Nothing in this hierarchy has that name.")
                                       : tr("Matches: %L1").arg(matches.size()));
}

void HierarchyPanel::summarize()
{
    const Hierarchy &hierarchy = *m_session.hierarchy();
    const auto weak =
        std::ranges::count_if(hierarchy.leaves(), [&](NodeId leaf) { return hierarchy.node(leaf).hasOnlyLatin(); });
    const QString classes = tr("Classes: %L1").arg(hierarchy.leaves().size());
    m_summary->setText(weak > 0 ? tr("%1. Latin only: %L2").arg(classes).arg(weak) : classes);
    m_lookUp->setVisible(weak > 0);
}

void HierarchyPanel::selectFirstMatch()
{
    if (!m_session.hierarchy())
        return;
    if (const std::vector<NodeId> matches = searchNodes(*m_session.hierarchy(), m_search->text()); !matches.empty()) {
        selectNode(matches.front());
        m_tree->setFocus();
    }
}

void HierarchyPanel::openCandidates()
{
    m_tree->collapseAll();
    if (const Prediction *prediction = m_session.currentPrediction()) {
        const NodeId best = prediction->candidates.front().node;
        expandTo(best);
        m_tree->scrollToTop();
        m_tree->scrollTo(viewIndexOf(best));
    } else if (constexpr int fewBranches = 6; m_filter->rowCount() <= fewBranches) {
        m_tree->expandToDepth(0);
    }
}

void HierarchyPanel::expandTo(NodeId node)
{
    for (QModelIndex index = viewIndexOf(node).parent(); index.isValid(); index = index.parent())
        m_tree->expand(index);
}

QModelIndex HierarchyPanel::viewIndexOf(NodeId node) const
{
    return m_filter->mapFromSource(m_model->indexOf(node));
}

} // namespace taxoscope
