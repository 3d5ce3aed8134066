#include "engine/base/result.h"
#include "engine/evaluation/wording.h"
#include "widgets/charts/charts.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Runs of one name on several data sets are one series. Each axis spans the runs' own range, as in the paper, but no
/// less than a confidence interval, so that noise looks small.
class RadarChart final : public Chart
{
public:
    explicit RadarChart(const QList<RunPtr> &runs)
    {
        QStringList dataSets;
        for (const auto &[run, name, dataSet] : std::views::zip(runs, seriesNames(runs), dataSetNames(runs))) {
            if (!dataSets.contains(dataSet)) {
                dataSets.append(dataSet);
                for (const Metric metric : {Metric::Top1, Metric::Severity, Metric::Hd1})
                    m_axes.append({dataSet, metric, {}});
            }
            if (!m_names.contains(name))
                m_names.append(name);
            for (Axis &axis : m_axes) {
                if (axis.dataSet == dataSet && run->metrics[axis.metric])
                    axis.runs.insert(m_names.indexOf(name), run);
            }
        }
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Methods compared; better lies farther out"); }
    [[nodiscard]] QSizeF leastSize() const override
    {
        return {m_axes.size() > 3 ? 32. : 26.,
                std::max(8 + static_cast<double>(m_axes.size()), 1.1 * static_cast<double>(m_names.size() + 1))};
    }

    [[nodiscard]] bool fillsItsRoom() const override { return true; }

    QList<Mark> paint(const Canvas &canvas) const override
    {
        const double line = canvas.line();
        const QRectF plot = paintLegend(canvas);
        const double below = m_axes.size() == 3 ? 0.5 : 1; // how far the figure reaches below its centre
        const double radius = std::min((plot.height() - (4.6 * line)) / (1 + below), (plot.width() / 2) - (6.2 * line));
        const QPointF centre = plot.center() + QPointF(0, (1 - below) * radius / 2);
        const auto point = [&](qsizetype axis, double reach) {
            return centre
                + QLineF::fromPolar(reach * radius,
                                    90 - (360 * static_cast<double>(axis) / static_cast<double>(m_axes.size())))
                      .p2();
        };
        QList<Mark> marks;
        for (const auto &[index, axis] : std::views::enumerate(m_axes)) {
            canvas.painter.setPen(canvas.ink(0.15F));
            canvas.painter.drawLine(centre, point(index, 1));
            for (const double reach : {innermost, (1 + innermost) / 2, 1.})
                canvas.painter.drawLine(point(index, reach), point(index + 1, reach));
            marks.append(paintLabel(canvas, axis, point(index, 1), (point(index, 1) - centre) / radius));
        }
        for (qsizetype series = m_names.size(); series-- > 0;) {
            for (const auto &[index, axis] : std::views::enumerate(m_axes)) {
                const RunPtr run = axis.runs.value(series);
                if (!run)
                    continue;
                const QPointF place = point(index, axis.reachOf(*run));
                canvas.painter.setPen(penOf(canvas, series));
                if (const Axis &next = m_axes[(index + 1) % m_axes.size()]; next.runs.contains(series))
                    canvas.painter.drawLine(place, point(index + 1, next.reachOf(*next.runs[series])));
                paintDot(canvas, series, place);
                PhotoFilter filter = PhotoFilter::mistakes();
                filter.run = run;
                marks.append({QRectF(place, place).adjusted(-5, -5, 5, 5),
                              u"%1\n%2: %3"_s.arg(m_names[series], axis.title(), figureText(axis.metric, run->metrics)),
                              filter});
            }
        }
        return marks;
    }

    [[nodiscard]] Table table() const override
    {
        Table table{u"run data_set metric value low high"_s.split(u' ')};
        for (const Axis &axis : m_axes) {
            for (const auto &[series, run] : axis.runs.asKeyValueRange()) {
                const auto [value, low, high] = run->metrics[axis.metric].value_or(Estimate());
                table.append({m_names[series], axis.dataSet, QString::fromLatin1(keyOf(axis.metric)),
                              plainNumber(value), plainNumber(low), plainNumber(high)});
            }
        }
        return table;
    }

private:
    static constexpr double innermost = 0.3;

    struct Axis
    {
        [[nodiscard]] QString title() const { return u"%1 %2"_s.arg(dataSet, titleOf(metric)); }

        /// The worse end and the better.
        [[nodiscard]] std::pair<double, double> range() const
        {
            auto [low, high] = std::ranges::minmax(
                runs | std::views::transform([&](const RunPtr &run) { return run->metrics.value(metric); }));
            const Estimate first = runs.first()->metrics[metric].value_or(Estimate());
            const double shortfall = std::max(0., first.high - first.low - (high - low));
            high = std::min(high + (shortfall / 2), std::max(high, first.high));
            low = std::max(low - (shortfall / 2), std::min(low, first.low));
            return isAccuracy(metric) ? std::pair(low, high) : std::pair(high, low);
        }

        /// Of the runs themselves, since a reader takes any numbers here for results.
        [[nodiscard]] QString figures() const
        {
            const auto text = [&](const RunPtr &run) { return figureText(metric, run->metrics); };
            if (runs.size() > 2) {
                const auto [worst, best] =
                    std::ranges::minmax(runs, {}, [&](const RunPtr &run) { return reachOf(*run); });
                return Tr::tr("%1 to %2").arg(text(worst), text(best));
            }
            return runs.size() == 1 ? text(runs.first()) : u"%1 → %2"_s.arg(text(runs.first()), text(runs.last()));
        }

        [[nodiscard]] double reachOf(const Run &run) const
        {
            const auto [worst, best] = range();
            return worst == best ? 1 : std::lerp(innermost, 1, (run.metrics.value(metric) - worst) / (best - worst));
        }

        QString dataSet;
        Metric metric = Metric::Top1;
        QMap<qsizetype, RunPtr> runs; // by series
    };

    static QPen penOf(const Canvas &canvas, qsizetype series)
    {
        constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
        return {canvas.color(series), canvas.line() / 9,
                styles.at(static_cast<std::size_t>(series / 4) % styles.size())};
    }

    /// Shapes tell series apart in grey too.
    static void paintDot(const Canvas &canvas, qsizetype series, QPointF centre)
    {
        const int corners = std::array{16, 4, 3, 5}.at(static_cast<std::size_t>(series % 4));
        QPolygonF shape;
        for (int corner = 0; corner < corners; ++corner)
            shape << centre + QLineF::fromPolar(canvas.line() / 4, 90 + (360. * corner / corners)).p2();
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(canvas.color(series));
        canvas.painter.drawPolygon(shape);
    }

    /// Down the left side. Gives the room that is left.
    [[nodiscard]] QRectF paintLegend(const Canvas &canvas) const
    {
        const double line = canvas.line();
        double width = 0;
        for (const QString &name : m_names)
            width = std::max(width, std::min(canvas.width(name), canvas.size.width() / 3.5));
        for (const auto &[series, name] : std::views::enumerate(m_names)) {
            const QPointF middle(1.2 * line, (static_cast<double>(series) + 0.8) * 1.1 * line);
            canvas.painter.setPen(penOf(canvas, series));
            canvas.painter.drawLine(middle - QPointF(0.7 * line, 0), middle + QPointF(0.7 * line, 0));
            paintDot(canvas, series, middle);
            canvas.text({2.2 * line, middle.y() - (line / 2), width, line}, name);
        }
        return QRectF({}, canvas.size).adjusted(width + (2.8 * line), 0, 0, 0);
    }

    static Mark paintLabel(const Canvas &canvas, const Axis &axis, QPointF end, QPointF direction)
    {
        const double line = canvas.line();
        const QSizeF size(std::min(canvas.width(axis.title()) + line, 7.5 * line), 2 * line);
        QRectF place({}, size.expandedTo({6.5 * line, 0}));
        const double side = std::abs(direction.x()) < 0.1 ? 0 : std::copysign(1, direction.x());
        place.moveCenter(end
                         + QPointF(side * ((place.width() / 2) + 2), direction.y() * (side == 0 ? 1.3 : 0.9) * line));
        canvas.text(place.adjusted(0, 0, 0, -line), axis.title(), Qt::AlignHCenter, Canvas::Tone::Strong);
        if (axis.runs.isEmpty())
            return {place, explanationOf(axis.metric)};
        const auto [worst, best] = axis.range();
        const QString span = worst == best
            ? figureText(axis.metric, best)
            : u"%1 → %2"_s.arg(figureText(axis.metric, worst), figureText(axis.metric, best));
        canvas.figure(place.adjusted(0, line, 0, 0), axis.figures(), Qt::AlignHCenter, Canvas::Tone::Muted);
        PhotoFilter filter = PhotoFilter::mistakes();
        filter.run = axis.runs.first();
        return {place, Tr::tr("%1\nFrom the inner ring to the outer: %2").arg(explanationOf(axis.metric), span),
                filter};
    }

    QList<Axis> m_axes;
    QStringList m_names;
};

} // namespace

ChartPtr radarChart(const QList<RunPtr> &runs)
{
    return std::make_shared<RadarChart>(runs);
}

} // namespace taxoscope
