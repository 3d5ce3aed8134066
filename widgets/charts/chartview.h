#pragma once

#include "widgets/charts/chart.h"

#include <QAbstractScrollArea>

namespace taxoscope {

/// Shows a chart with tooltips. Arrow keys walk its marks, and Enter or a click activates one.
class ChartView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit ChartView(const QString &name, QWidget *parent = nullptr);

    /// May be null. It stays scrolled as it is.
    void setChart(ChartPtr chart);
    [[nodiscard]] const ChartPtr &chart() const { return m_chart; }
    /// As last painted.
    [[nodiscard]] const QList<Mark> &marks() const { return m_marks; }
    /// Forgets the current mark, and scrolls to the start.
    void rewind();
    [[nodiscard]] QAction *exportAction() const { return m_export; }

    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void activated(const taxoscope::Mark &mark);
    void warned(const QString &message);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QSizeF canvasSize() const;
    [[nodiscard]] QPointF origin() const;
    [[nodiscard]] const Mark *markAt(std::optional<QPointF> point) const;
    void findCurrentAgain();
    void updateScrollBars();
    void step(QPointF direction);
    void activate();
    void exportChart();

    ChartPtr m_chart;
    QList<Mark> m_marks;
    std::optional<QPointF> m_current;
    std::optional<QPointF> m_hovered;
    /// Of the current mark, until a new chart is painted.
    QString m_caption;
    QAction *m_export;
};

} // namespace taxoscope
