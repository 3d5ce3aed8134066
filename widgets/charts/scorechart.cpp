#include "engine/base/result.h"
#include "engine/evaluation/difference.h"
#include "engine/evaluation/wording.h"
#include "widgets/charts/charts.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr std::array metrics{Metric::Top1, Metric::Severity, Metric::Hd1};
constexpr double rowLines = 1.3;

QString captionOf(const QList<RunPtr> &runs)
{
    QStringList sentences{Tr::tr("Lines are 95% intervals.")};
    const auto countOf = [](const RunPtr &run) { return run->metrics.photos; };
    if (std::ranges::count(runs, countOf(runs.first()), countOf) == runs.size())
        sentences.append(Tr::tr("Photos: %L1.").arg(countOf(runs.first())));
    if (const Difference change = runs.size() == 2 ? Difference::between(*runs.first(), *runs.last()) : Difference();
        change.photos > 0)
        sentences << Tr::tr("Fixed: %L1. Broken: %L2.").arg(change.fixed).arg(change.broken) + u'\n' + change.verdict();
    return sentences.join(u' ');
}

class ScoreChart final : public Chart
{
public:
    explicit ScoreChart(const QList<RunPtr> &runs)
        : m_runs(runs)
        , m_names(seriesNames(runs))
        , m_dataSets(dataSetNames(runs))
        , m_caption(captionOf(runs))
    {
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Scores of each run"); }
    [[nodiscard]] QSizeF leastSize() const override
    {
        return {26, (rowLines * static_cast<double>(m_runs.size() + 1)) + (m_runs.size() == 2 ? 5.5 : 2.5)};
    }

    QList<Mark> paint(const Canvas &canvas) const override
    {
        const double line = canvas.line();
        const QStringList labels = rowLabels();
        double labelWidth = 0;
        for (const QString &label : labels)
            labelWidth = std::max(labelWidth, std::min(canvas.width(label), canvas.size.width() * 0.3));
        const QRectF head(line / 2, line / 4, canvas.size.width() - line, rowLines * line);
        const double columnWidth = (head.width() - labelWidth) / metrics.size();
        for (const auto &[index, metric] : std::views::enumerate(metrics)) {
            const double left = head.left() + labelWidth + (static_cast<double>(index) * columnWidth) + (line / 2);
            paintColumn(canvas, metric, {left, head.top(), columnWidth - (line / 2), head.height()});
        }
        QList<Mark> marks;
        QRectF row = head;
        for (const auto &[run, label] : std::views::zip(m_runs, labels)) {
            row.translate(0, row.height());
            canvas.text({row.topLeft(), QSizeF(labelWidth, row.height())}, label);
            PhotoFilter filter = PhotoFilter::mistakes();
            filter.run = run;
            marks.append({row, label, filter});
        }
        canvas.painter.setPen(canvas.ink(0.68F));
        canvas.painter.drawText(QRectF(head.left(), row.bottom() + line, head.width(), 4 * line), Qt::TextWordWrap,
                                m_caption);
        return marks;
    }

    [[nodiscard]] Table table() const override { return radarChart(m_runs)->table(); }

private:
    [[nodiscard]] QStringList rowLabels() const
    {
        QStringList labels = m_names;
        if (m_dataSets.count(m_dataSets.first()) < m_dataSets.size()) {
            for (auto &&[label, dataSet] : std::views::zip(labels, m_dataSets))
                label += u", "_s + dataSet;
        }
        return labels;
    }

    /// Below its heading's `cell`, on a scale that spans the intervals.
    void paintColumn(const Canvas &canvas, Metric metric, QRectF cell) const
    {
        const double line = canvas.line();
        canvas.text(cell, titleOf(metric) + (isAccuracy(metric) ? u" ↑"_s : u" ↓"_s), Qt::AlignLeft,
                    Canvas::Tone::Strong);
        canvas.painter.setPen(canvas.ink(0.3F));
        canvas.painter.drawLine(cell.bottomLeft(), cell.bottomRight());
        double least = std::numeric_limits<double>::max();
        double most = 0;
        for (const RunPtr &run : m_runs) {
            if (const std::optional<Estimate> estimate = run->metrics[metric]) {
                least = std::min(least, estimate->low);
                most = std::max(most, estimate->high);
            }
        }
        const double figureWidth = 3 * line;
        const auto at = [&](double value) {
            return QPointF(std::lerp(cell.left() + figureWidth + (line / 4), cell.right() - (line / 4),
                                     most > least ? (value - least) / (most - least) : 0.5),
                           cell.center().y());
        };
        for (const auto &[series, run] : std::views::enumerate(m_runs)) {
            cell.translate(0, cell.height());
            canvas.figure({cell.topLeft(), QSizeF(figureWidth, cell.height())}, figureText(metric, run->metrics),
                          Qt::AlignLeft);
            if (const std::optional<Estimate> estimate = run->metrics[metric]) {
                canvas.painter.setPen({canvas.color(series), line / 10});
                canvas.painter.setBrush(canvas.color(series));
                canvas.painter.drawLine(at(estimate->low), at(estimate->high));
                canvas.painter.drawEllipse(at(estimate->value), line / 6, line / 6);
            }
        }
    }

    QList<RunPtr> m_runs;
    QStringList m_names;
    QStringList m_dataSets;
    QString m_caption;
};

} // namespace

ChartPtr scoreChart(const QList<RunPtr> &runs)
{
    return std::make_shared<ScoreChart>(runs);
}

} // namespace taxoscope
