#include "widgets/charts/charts.h"

#include <QLocale>
#include <QPainter>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Detections in even steps of time.
class ActivityChart final : public Chart
{
public:
    ActivityChart(QString title, QStringList steps, QList<int> counts)
        : m_title(std::move(title))
        , m_steps(std::move(steps))
        , m_counts(std::move(counts))
    {
    }

    [[nodiscard]] QString title() const override { return m_title; }
    [[nodiscard]] QSizeF leastSize() const override { return {10, 6}; }
    [[nodiscard]] bool fillsItsRoom() const override { return true; }

    QList<Mark> paint(const Canvas &canvas) const override
    {
        const double line = canvas.line();
        const int highest = std::max(1, std::ranges::max(m_counts));
        const QString top = QLocale().toString(highest);
        const QRectF plot =
            QRectF({}, canvas.size).adjusted(canvas.width(top) + line, 2 * line, -line / 2, -1.4 * line);
        canvas.text({line / 2, line / 4, canvas.size.width() - line, line}, m_title, Qt::AlignLeft,
                    Canvas::Tone::Strong);
        for (const auto &[y, text] : {std::pair(plot.top(), top), {plot.bottom(), QLocale().toString(0)}}) {
            canvas.painter.fillRect(QRectF(plot.left(), y, plot.width(), 1),
                                    canvas.ink(y == plot.top() ? 0.12F : 0.5F));
            canvas.text({0, y - (line / 2), plot.left() - 4, line}, text, Qt::AlignRight, Canvas::Tone::Muted);
        }
        const double slot = plot.width() / static_cast<double>(m_counts.size());
        const double labelWidth = canvas.width(m_steps.last()) + line;
        const auto labelEvery = static_cast<qsizetype>(std::ceil(labelWidth / slot));
        QList<Mark> marks;
        for (const auto &[step, count] : std::views::enumerate(m_counts)) {
            const QRectF column(plot.left() + (slot * static_cast<double>(step)), plot.top(),
                                std::min(slot - 1, 4 * line), plot.height());
            canvas.painter.fillRect(column.adjusted(0, plot.height() * (highest - count) / highest, 0, 0),
                                    canvas.brush(0));
            if (step % labelEvery == 0 && column.left() + labelWidth - line < canvas.size.width())
                canvas.text({column.left(), plot.bottom() + 2, labelWidth, line}, m_steps[step], Qt::AlignLeft,
                            Canvas::Tone::Muted);
            marks.append({column, u"%1: %2"_s.arg(m_steps[step], QLocale().toString(count))});
        }
        return marks;
    }

    [[nodiscard]] Table table() const override
    {
        Table table{{u"from"_s, u"detections"_s}};
        for (const auto &[step, count] : std::views::zip(m_steps, m_counts))
            table.append({step, QString::number(count)});
        return table;
    }

private:
    QString m_title;
    QStringList m_steps;
    QList<int> m_counts;
};

} // namespace

ChartPtr dailyActivity(const QList<QDateTime> &detections)
{
    QStringList hours;
    for (int hour = 0; hour < 24; ++hour)
        hours.append(QTime(hour, 0).toString(u"HH:mm"_s));
    QList<int> counts(hours.size());
    for (const QDateTime &time : detections)
        ++counts[time.time().hour()];
    return std::make_shared<ActivityChart>(Tr::tr("Detections by hour"), hours, counts);
}

ChartPtr seasonalActivity(const QList<QDateTime> &detections)
{
    constexpr qint64 mostSteps = 60;
    constexpr qint64 week = 7;
    if (detections.isEmpty())
        return nullptr;
    const auto [first, last] = std::ranges::minmax(detections | std::views::transform(&QDateTime::date));
    const qint64 span = first.daysTo(last);
    const qint64 days = span < mostSteps ? 1 : week * (1 + (span / (mostSteps * week)));
    QStringList starts;
    for (QDate start = first; start <= last; start = start.addDays(days))
        starts.append(start.toString(Qt::ISODate));
    QList<int> counts(starts.size());
    for (const QDateTime &time : detections)
        ++counts[first.daysTo(time.date()) / days];
    return std::make_shared<ActivityChart>(
        days == 1 ? Tr::tr("Detections by day") : Tr::tr("Detections per %L1 days").arg(days), starts, counts);
}

} // namespace taxoscope
