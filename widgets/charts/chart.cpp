#include "widgets/charts/chart.h"

#include "widgets/common/looks.h"

#include <QDir>
#include <QPainter>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

// With a wine red, so that each of the nine methods has a colour.
constexpr std::array<QRgb, 8> okabeIto{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xf0e442, 0x9a2a62};
constexpr qsizetype colorCount = okabeIto.size() + 1; // and their black

QFont fontFor(QFont font, Canvas::Tone tone)
{
    font.setWeight(tone == Canvas::Tone::Strong ? QFont::DemiBold : QFont::Normal);
    return font;
}

} // namespace

PhotoFilter PhotoFilter::mistakes()
{
    return {Tr::tr("mistakes"), [](const QString &, Outcome outcome) { return !outcome.isRight(); }};
}

void Canvas::text(const QRectF &room, const QString &text, Qt::Alignment side, Tone tone) const
{
    const QFont used = fontFor(font, tone);
    painter.setFont(used);
    painter.setPen(ink(tone == Tone::Muted ? 0.68F : 1));
    painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(used).elidedText(text.simplified(), Qt::ElideRight, room.width() + 1));
}

void Canvas::figure(const QRectF &room, const QString &text, Qt::Alignment side, Tone tone) const
{
    const double excess = std::max(1., QFontMetricsF(fontFor(font, tone)).horizontalAdvance(text) / room.width());
    painter.save();
    painter.translate(room.topLeft());
    painter.scale(1 / excess, 1 / excess);
    this->text({{}, room.size() * excess}, text, side, tone);
    painter.restore();
}

double Canvas::width(const QString &text) const
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

double Canvas::line() const
{
    return QFontMetricsF(font).height();
}

/// Opaque, since not every format or printer blends.
QColor Canvas::ink(float opacity) const
{
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), opacity);
}

QColor Canvas::color(qsizetype series) const
{
    const auto index = static_cast<std::size_t>(series % colorCount);
    return index < okabeIto.size() ? QColor(okabeIto.at(index)) : ink(0.8F);
}

QBrush Canvas::brush(qsizetype series) const
{
    constexpr std::array patterns{Qt::SolidPattern, Qt::Dense4Pattern, Qt::BDiagPattern};
    return {color(series), patterns.at(static_cast<std::size_t>(series / colorCount) % patterns.size())};
}

QRectF Canvas::legend(QRectF room, const QStringList &names,
                      const std::function<void(qsizetype, const QRectF &)> &symbol) const
{
    QPointF place = room.topLeft();
    for (const auto &[series, name] : std::views::enumerate(names)) {
        const double needed = std::min(width(name) + (1.3 * line()), room.width());
        if (place.x() + needed > room.right())
            place = {room.left(), place.y() + line()};
        symbol(series, {place + QPointF(0, 0.15 * line()), QSizeF(line(), 0.7 * line())});
        text({place + QPointF(1.2 * line(), 0), QSizeF(needed - (1.2 * line()), line())}, name);
        place.rx() += needed + (0.6 * line());
    }
    room.setTop(place.y() + (1.3 * line()));
    return room;
}

QString plainNumber(std::optional<double> number)
{
    return number ? QString::number(*number, 'g', 6) : QString();
}

QStringList seriesNames(const QList<RunPtr> &runs)
{
    QSet<QString> models;
    for (const RunPtr &run : runs)
        models.insert(run->model);
    models.remove({});
    QStringList names;
    for (const RunPtr &run : runs)
        names.append(models.size() > 1 && !run->model.isEmpty()
                         ? u"%1, %2"_s.arg(run->markedTitle(), QDir(run->model).dirName())
                         : run->markedTitle());
    return names;
}

} // namespace taxoscope
