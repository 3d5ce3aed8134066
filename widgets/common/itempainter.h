#pragma once

#include <QStyleOptionViewItem>

namespace taxoscope {

/// Paints the parts of one item of a view, in colours that suit its state.
class ItemPainter
{
public:
    enum class Emphasis : std::uint8_t { Strong, Normal, Muted, Scientific };

    /// Paints the item's background.
    ItemPainter(QPainter *painter, const QStyleOptionViewItem &option);
    ~ItemPainter();
    Q_DISABLE_COPY_MOVE(ItemPainter)

    /// Elides what does not fit, and returns the room that is left beside the text.
    QRect text(QRect room, const QString &text, Emphasis emphasis, Qt::Alignment side = Qt::AlignLeft);
    /// Fitted into a faint frame, which is all that a null one leaves.
    void picture(const QRect &frame, const QImage &picture);
    /// A word of warning, on its tint.
    void tag(QRect room, const QString &word);
    void bar(const QRect &room, float probability);

private:
    QPainter *m_painter;
    QFont m_font;
    QColor m_ink;
    QColor m_mutedInk;
    QColor m_barColor;
};

} // namespace taxoscope
