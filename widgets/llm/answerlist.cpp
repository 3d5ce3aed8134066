#include "widgets/llm/answerlist.h"

#include "engine/project/describing/interview.h"
#include "engine/project/document.h"
#include "widgets/common/selection.h"
#include "widgets/llm/answermodel.h"

#include <QAction>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

using namespace std::chrono_literals;

namespace taxoscope {

AnswerList::AnswerList(Document &document, const Interview &interview, Selection &selection, QWidget *parent)
    : QTableView(parent)
    , m_document(document)
    , m_model(new AnswerModel(document, interview, this))
    , m_accept(addAction(QString(), Qt::Key_Return, this, [this] { decide(true); }))
    , m_reject(addAction(QString(), QKeySequence::Delete, this, [this] { decide(false); }))
{
    setAccessibleName(tr("Answers"));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    setColumnWidth(AnswerModel::ClassColumn, fontMetrics().horizontalAdvance(u'0') * 20);
    setColumnWidth(AnswerModel::QuestionColumn, fontMetrics().horizontalAdvance(u'0') * 40);
    for (QAction *action : verdicts())
        action->setShortcutContext(Qt::WidgetShortcut);

    auto *layingOut = new QTimer(this);
    layingOut->setSingleShot(true);
    layingOut->setInterval(40ms);
    connect(layingOut, &QTimer::timeout, this, &AnswerList::follow);
    const auto soon = [layingOut] {
        if (!layingOut->isActive())
            layingOut->start();
    };
    connect(m_model, &AnswerModel::rowsInserted, this, soon);
    connect(m_model, &AnswerModel::dataChanged, this, soon);
    connect(m_model, &AnswerModel::modelReset, this, soon);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, soon);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &AnswerList::fitVisibleRows);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_follows = false; });
    connect(&interview, &Interview::stateChanged, this,
            [this, &interview] { m_follows = m_follows || interview.isBusy(); });
    connect(m_model, &AnswerModel::rowsInserted, this, &AnswerList::updateActions);
    connect(m_model, &AnswerModel::modelReset, this, &AnswerList::updateActions);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &AnswerList::updateActions);
    connect(this, &QTableView::clicked, this, [this, &selection](const QModelIndex &index) {
        m_follows = false;
        selection.select(m_model->leafAt(index.row()));
    });
    updateActions();
}

void AnswerList::decide(bool accepts)
{
    QList<PlacedDescription> answers =
        selectionModel()->hasSelection() ? QList<PlacedDescription>() : m_model->proposals();
    const QModelIndexList selected = selectionModel()->selectedRows();
    for (const QModelIndex &index : selected) {
        if (index.row() < m_model->proposals().size())
            answers.append(m_model->proposals().at(index.row()));
    }
    if (answers.isEmpty())
        return;
    m_document.decideOn(answers, accepts);
    if (!selected.isEmpty())
        selectRow(std::min(selected.first().row(), m_model->rowCount({}) - 1));
}

void AnswerList::updateActions()
{
    const bool some = selectionModel()->hasSelection();
    const qsizetype count = m_model->proposals().size();
    m_accept->setText(some ? tr("Accept") : tr("Accept All"));
    m_reject->setText(some ? tr("Reject") : tr("Reject All"));
    for (QAction *action : verdicts())
        action->setEnabled(count > 0);
}

/// Measuring all of thousands would stall the window.
void AnswerList::fitVisibleRows()
{
    for (int row = std::max(rowAt(0), 0);
         row < m_model->rowCount({}) && rowViewportPosition(row) < viewport()->height(); ++row) {
        const QString answer = m_model->index(row, AnswerModel::AnswerColumn).data().toString();
        const QRect room(0, 0, columnWidth(AnswerModel::AnswerColumn) - fontMetrics().height(), 0);
        setRowHeight(row, fontMetrics().boundingRect(room, Qt::TextWordWrap, answer).height() + 6);
    }
}

void AnswerList::follow()
{
    fitVisibleRows();
    const int newest = std::min(static_cast<int>(m_model->proposals().size()) + 1, m_model->rowCount({}) - 1);
    if (m_follows && !selectionModel()->hasSelection())
        scrollTo(m_model->index(newest, 0), PositionAtBottom);
}

} // namespace taxoscope
