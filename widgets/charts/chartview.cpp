#include "widgets/charts/chartview.h"

#include "widgets/charts/chartfile.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

ChartView::ChartView(const QString &name, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_export(addAction(tr("Export Chart…"), this, &ChartView::exportChart))
{
    setAccessibleName(name);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setMouseTracking(true);
    m_export->setIconText(tr("Export…"));
}

void ChartView::setChart(ChartPtr chart)
{
    if (const Mark *current = markAt(m_current))
        m_caption = current->filter.caption;
    if (m_chart && chart && chart->fillsItsRoom() && chart->leastSize() != m_chart->leastSize())
        m_current.reset(); // its marks lie elsewhere
    m_chart = std::move(chart);
    m_marks.clear();
    m_export->setEnabled(m_chart != nullptr);
    updateScrollBars();
    viewport()->update();
}

void ChartView::rewind()
{
    m_current.reset();
    horizontalScrollBar()->setValue(0);
    verticalScrollBar()->setValue(0);
    viewport()->update();
}

QSize ChartView::minimumSizeHint() const
{
    return QSize(12, 4) * fontMetrics().height();
}

QSizeF ChartView::canvasSize() const
{
    return (m_chart ? m_chart->leastSize() * QFontMetricsF(font()).height() : QSizeF()).expandedTo(viewport()->size());
}

QPointF ChartView::origin() const
{
    return QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

void ChartView::updateScrollBars()
{
    const QSize hidden = canvasSize().toSize() - viewport()->size();
    horizontalScrollBar()->setRange(0, hidden.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, hidden.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(fontMetrics().height());
}

/// Later marks lie on top.
const Mark *ChartView::markAt(std::optional<QPointF> point) const
{
    const auto found =
        std::ranges::find_last_if(m_marks, [&](const Mark &mark) { return point && mark.place.contains(*point); });
    return found.empty() ? nullptr : &found.front();
}

bool ChartView::viewportEvent(QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (const auto *help = dynamic_cast<QHelpEvent *>(event); help && event->type() == QEvent::ToolTip) {
        const Mark *mark = markAt(help->pos() + origin());
        QToolTip::showText(help->globalPos(), mark ? plainToolTip(capitalized(mark->tip)) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::Resize)
        updateScrollBars();
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const Mark *before =
            markAt(std::exchange(m_hovered, mouse ? std::optional(mouse->position() + origin()) : std::nullopt));
        const Mark *now = markAt(m_hovered);
        viewport()->setCursor(now && (now->filter.admits || now->toggles != noNode) ? Qt::PointingHandCursor
                                                                                    : Qt::ArrowCursor);
        if (now != before)
            viewport()->update();
    }
    if (event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton) {
        m_current = mouse->position() + origin();
        activate();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void ChartView::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_chart)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-origin());
    m_marks = m_chart->paint({painter, palette(), font(), canvasSize(), {origin(), viewport()->size()}});
    findCurrentAgain();
    if (const Mark *hovered = markAt(m_hovered))
        painter.fillRect(hovered->place, withOpacity(palette().color(QPalette::Text), 0.08F));
    if (const Mark *current = markAt(m_current)) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
        painter.drawRoundedRect(current->place.adjusted(1, 1, -1, -1), 2, 2);
    }
}

/// A ranking may have moved it.
void ChartView::findCurrentAgain()
{
    const QString caption = std::exchange(m_caption, {});
    const auto isIt = [&](const Mark &mark) { return mark.filter.caption == caption; };
    if (const Mark *there = markAt(m_current); caption.isEmpty() || !m_current || (there && isIt(*there)))
        return;
    const auto found = std::ranges::find_if(std::as_const(m_marks), isIt);
    m_current = found == m_marks.constEnd() ? std::nullopt : std::optional(found->place.center());
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (directions.contains(event->key()))
        step(directions[event->key()]);
    else if (QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()))
        activate();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

/// To the nearest mark in that direction; with none there, it scrolls on.
void ChartView::step(QPointF direction)
{
    const Mark *from = markAt(m_current);
    const Mark *next = from || m_marks.isEmpty() ? nullptr : &m_marks.constFirst();
    double nearest = std::numeric_limits<double>::max();
    const auto anchor = [](const Mark &mark) { return QPointF(mark.place.center().x(), mark.place.bottom()); };
    for (const Mark &mark : std::as_const(m_marks)) {
        const QPointF way = from ? anchor(mark) - anchor(*from) : QPointF();
        const double ahead = QPointF::dotProduct(way, direction);
        if (const double cost = ahead + (3 * (way - (ahead * direction)).manhattanLength());
            ahead > 1 && cost < nearest) {
            nearest = cost;
            next = &mark;
        }
    }
    const int line = fontMetrics().height();
    QPointF wanted = origin() + (direction * 3 * line);
    if (next) {
        m_current = next->place.center();
        const QRectF room = next->place.adjusted(0, -2 * line, 0, 0);
        wanted = {std::min(std::max(origin().x(), room.right() - viewport()->width()), room.left()),
                  std::min(std::max(origin().y(), room.bottom() - viewport()->height()), room.top())};
        setAccessibleDescription(next->tip);
        QToolTip::showText(viewport()->mapToGlobal(next->place.bottomLeft() - wanted).toPoint(),
                           plainToolTip(capitalized(next->tip)), this);
    }
    horizontalScrollBar()->setValue(qRound(wanted.x()));
    verticalScrollBar()->setValue(qRound(wanted.y()));
    viewport()->update();
}

void ChartView::activate()
{
    viewport()->update();
    if (const Mark *mark = markAt(m_current))
        Q_EMIT activated(Mark(*mark)); // a copy, since the chart may be replaced
}

void ChartView::exportChart()
{
    const ChartPtr chart = m_chart;
    const QString path =
        askSavePath(this, tr("Export the Chart"),
                    tr("PNG picture (*.png);;SVG drawing (*.svg);;PDF (*.pdf);;Its numbers (*.csv)"), u"chart.png"_s);
    if (const Result<> written = path.isEmpty() ? Result<>() : writeChart(*chart, path); !written)
        Q_EMIT warned(written.error());
}

} // namespace taxoscope
