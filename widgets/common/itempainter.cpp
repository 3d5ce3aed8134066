#include "widgets/common/itempainter.h"

#include "widgets/common/looks.h"

#include <QApplication>
#include <QPainter>

namespace taxoscope {

ItemPainter::ItemPainter(QPainter *painter, const QStyleOptionViewItem &option)
    : m_painter(painter)
    , m_font(option.font)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    m_ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    m_mutedInk = selected ? m_ink : withOpacity(m_ink, 0.68F);
    m_barColor = selected ? m_ink : option.palette.color(QPalette::Active, QPalette::Highlight);
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    m_painter->save();
    m_painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

ItemPainter::~ItemPainter()
{
    m_painter->restore();
}

QRect ItemPainter::text(QRect room, const QString &text, Emphasis emphasis, Qt::Alignment side)
{
    QFont font = m_font;
    font.setItalic(emphasis == Emphasis::Scientific);
    font.setWeight(emphasis == Emphasis::Strong ? QFont::DemiBold : QFont::Normal);
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, room.width());
    constexpr int fewestLetters = 4;
    if (shown == text || shown.size() > fewestLetters || emphasis != Emphasis::Scientific) {
        m_painter->setFont(font);
        m_painter->setPen(emphasis < Emphasis::Muted ? m_ink : m_mutedInk);
        m_painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter), shown);
    }
    const int used = metrics.horizontalAdvance(shown) + metrics.averageCharWidth();
    return side == Qt::AlignLeft ? room.adjusted(used, 0, 0, 0) : room.adjusted(0, 0, -used, 0);
}

void ItemPainter::picture(const QRect &frame, const QImage &picture)
{
    m_painter->fillRect(frame, withOpacity(m_ink, 0.07F));
    m_painter->drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                             picture.size().scaled(frame.size(), Qt::KeepAspectRatio), frame),
                         picture);
}

void ItemPainter::tag(QRect room, const QString &word)
{
    constexpr int margin = 3;
    room.setWidth(std::clamp(room.width(), 0, QFontMetrics(m_font).horizontalAdvance(word) + (3 * margin)));
    m_painter->fillRect(room.adjusted(0, margin, 0, -margin), warningTint());
    text(room.adjusted(margin, 0, 0, 0), word, Emphasis::Normal);
}

void ItemPainter::bar(const QRect &room, float probability)
{
    constexpr double thickness = 6;
    QRectF track(room.left(), room.top() + ((room.height() - thickness) / 2), room.width(), thickness);
    m_painter->setPen(Qt::NoPen);
    m_painter->setBrush(withOpacity(m_ink, 0.1F));
    m_painter->drawRoundedRect(track, thickness / 2, thickness / 2);
    track.setWidth(track.width() * probability);
    m_painter->setBrush(m_barColor);
    m_painter->drawRoundedRect(track, thickness / 2, thickness / 2);
}

} // namespace taxoscope
