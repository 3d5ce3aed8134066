#include "engine/evaluation/wording.h"
#include "widgets/charts/charts.h"

#include <QLocale>
#include <QPainter>

#include <cmath>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// One, two or five times a power of ten, which gives about four lines.
int gridStep(int highest)
{
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (highest <= 4 * step)
                return step;
        }
    }
}

class SeverityHistogram final : public Chart
{
public:
    SeverityHistogram(const QList<RunPtr> &runs, NodeId branch)
        : m_runs(runs)
        , m_names(seriesNames(runs))
        , m_kinships(distanceNames(*runs.first()->hierarchy))
    {
        for (const RunPtr &run : runs) {
            const Metrics metrics = run->metricsWithin(branch);
            m_counts.append(QList<int>(metrics.histogram.begin(), metrics.histogram.end()));
            m_highest = std::max(m_highest, std::ranges::max(m_counts.last().sliced(1)));
        }
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Severity of mistakes"); }
    [[nodiscard]] QSizeF leastSize() const override
    {
        return {4 + (height() * std::max(1.4, 0.3 * static_cast<double>(m_runs.size() + 1))),
                6 + (0.3 * static_cast<double>(m_runs.size()))};
    }

    [[nodiscard]] bool fillsItsRoom() const override { return true; }

    QList<Mark> paint(const Canvas &canvas) const override
    {
        const double line = canvas.line();
        QRectF plot = QRectF({}, canvas.size).adjusted(line / 2, line / 3, -line / 2, -2.4 * line);
        plot = canvas.legend(plot, m_names, [&](qsizetype series, const QRectF &place) {
            canvas.painter.fillRect(place, canvas.brush(series));
        });
        plot.adjust(canvas.width(QLocale().toString(m_highest)) + (1.8 * line), 1.1 * line, 0, 0);
        const double top = paintAxes(canvas, plot);

        QList<Mark> marks;
        const double slot = plot.width() / height();
        const double width = std::min(0.8 * slot / static_cast<double>(m_runs.size()), 5 * line);
        for (int distance = 1; distance <= height(); ++distance) {
            const double centre = plot.left() + ((distance - 0.5) * slot);
            const QRectF label(centre - (slot / 2), plot.bottom() + 2, slot, line);
            const QString full = u"%1: %2"_s.arg(QString::number(distance), m_kinships[distance]);
            canvas.text(label,
                        m_kinships[distance].isEmpty() || canvas.width(full) > slot ? QString::number(distance) : full,
                        Qt::AlignHCenter);
            for (qsizetype series = 0; series < m_runs.size(); ++series) {
                const int count = m_counts[series][distance];
                const double left =
                    centre + ((static_cast<double>(series) - (static_cast<double>(m_runs.size()) / 2)) * width);
                const QRectF bar(QPointF(left, plot.bottom() - (plot.height() * count / top)),
                                 QPointF(left + width - 1, plot.bottom()));
                canvas.painter.fillRect(bar, canvas.brush(series));
                const QRectF above(left, bar.top() - line, width, line);
                if (canvas.width(QString::number(m_highest)) <= width)
                    canvas.text(above, QString::number(count), Qt::AlignHCenter);
                marks.append(markFor(bar.united(above), series, distance));
            }
            marks.append({label, kindOf(distance), filterFor(distance)});
        }
        return marks;
    }

    [[nodiscard]] Table table() const override
    {
        Table table{QStringList{u"distance"_s, u"kinship"_s} + m_names};
        for (int distance = 0; distance <= height(); ++distance) {
            table.append({QString::number(distance), m_kinships[distance]});
            for (const QList<int> &counts : m_counts)
                table.last().append(QString::number(counts[distance]));
        }
        return table;
    }

private:
    [[nodiscard]] int height() const { return static_cast<int>(m_kinships.size()) - 1; }

    /// Gives the count at the top.
    [[nodiscard]] int paintAxes(const Canvas &canvas, const QRectF &plot) const
    {
        const double line = canvas.line();
        const int step = std::max(gridStep(m_highest), plot.height() < 4 * line ? m_highest : 1);
        const int top = (m_highest + step - 1) / step * step;
        for (int count = 0; count <= top; count += step) {
            const double y = plot.bottom() - (plot.height() * count / top);
            canvas.painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), canvas.ink(count == 0 ? 0.5F : 0.12F));
            canvas.text({0, y - (line / 2), plot.left() - 4, line}, QLocale().toString(count), Qt::AlignRight,
                        Canvas::Tone::Muted);
        }
        canvas.text({plot.left(), plot.bottom() + line + 3, plot.width(), line}, Tr::tr("Distance from the truth"),
                    Qt::AlignHCenter, Canvas::Tone::Muted);
        canvas.painter.rotate(-90);
        canvas.text({-plot.center().y() - (4 * line), line / 3, 8 * line, line}, Tr::tr("Mistakes"), Qt::AlignHCenter,
                    Canvas::Tone::Muted);
        canvas.painter.rotate(90);
        return top;
    }

    [[nodiscard]] QString kindOf(int distance) const
    {
        const QString kind = Tr::tr("mistakes at distance %1").arg(distance);
        return m_kinships[distance].isEmpty() ? kind : u"%1 (%2)"_s.arg(kind, m_kinships[distance]);
    }

    [[nodiscard]] PhotoFilter filterFor(int distance, const RunPtr &run = nullptr) const
    {
        return {kindOf(distance),
                [distance, tree = m_runs.first()->hierarchy](const QString &, Outcome outcome) {
                    return tree->distance(outcome.truth, outcome.predicted) == distance;
                },
                run};
    }

    [[nodiscard]] Mark markFor(const QRectF &place, qsizetype series, int distance) const
    {
        return {place,
                u"%1\n%2: %3"_s.arg(m_names[series], kindOf(distance), QLocale().toString(m_counts[series][distance])),
                filterFor(distance, m_runs[series])};
    }

    QList<RunPtr> m_runs;
    QStringList m_names;
    QStringList m_kinships;
    QList<QList<int>> m_counts; // by run and distance
    int m_highest = 1;
};

} // namespace

ChartPtr severityHistogram(const QList<RunPtr> &runs, NodeId branch)
{
    return std::make_shared<SeverityHistogram>(runs, branch);
}

} // namespace taxoscope
