#include "widgets/photos/photodelegate.h"

#include "engine/image/pictureloader.h"
#include "widgets/common/itempainter.h"
#include "widgets/common/text.h"
#include "widgets/photos/photomodel.h"

#include <QApplication>
#include <QListView>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int padding = 6;

/// A tick for a decision, and a warning for the checklist; solid, since they lie on the photo.
void paintMarks(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index, const QRect &frame)
{
    const double size = option.fontMetrics.height() * 1.2;
    QRectF badge(frame.right() - size - 3, frame.top() + 4, size, size);
    const auto at = [&](double x, double y) { return badge.topLeft() + (QPointF(x, y) * size); };
    if (index.data(PhotoModel::IsDecidedRole).toBool()) {
        painter->setPen(QPen(Qt::white, size / 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(QColor(0, 130, 80));
        painter->drawEllipse(badge);
        painter->drawPolyline(QPolygonF{at(0.28, 0.52), at(0.44, 0.68), at(0.73, 0.35)});
        badge.translate(-size - 4, 0);
    }
    if (!index.data(PhotoModel::FlagRole).toString().isEmpty())
        QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning).paint(painter, badge.toRect());
}

} // namespace

PhotoDelegate::PhotoDelegate(PictureLoader &thumbnails, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_thumbnails(thumbnails)
{
}

QSize PhotoDelegate::tileSize(const QFontMetrics &metrics)
{
    const int width = metrics.horizontalAdvance(u'0') * 22;
    return {width, (width * 3 / 4) + (2 * metrics.height()) + (2 * padding)};
}

void PhotoDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    using enum ItemPainter::Emphasis;
    ItemPainter item(painter, option);
    const int line = option.fontMetrics.height();
    const QRect room = option.rect.adjusted(padding, padding, -padding, -padding);
    const QRect frame = room.adjusted(0, 0, 0, (-2 * line) - 3);
    const QString path = index.data(PhotoModel::PathRole).toString();

    const auto finding = static_cast<Finding>(index.data(PhotoModel::FindingRole).toInt());
    if (finding == Finding::Unreadable) {
        item.picture(frame, {});
        QApplication::style()
            ->standardIcon(QStyle::SP_MessageBoxWarning)
            .paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {2 * line, 2 * line}, frame));
    } else {
        const int side = qRound(tileSize(option.fontMetrics).width() * 1.25 * painter->device()->devicePixelRatio());
        item.picture(frame, m_thumbnails.picture(index.data(PhotoModel::PictureRole).toString(), side));
    }

    QRect caption(room.left(), room.bottom() - (2 * line) + 1, room.width(), line);
    paintMarks(painter, option, index, frame);
    // The end of a file's name has the frame number.
    const QRect below =
        item.text(caption.translated(0, line), index.data(PhotoModel::TimeRole).toDateTime().toString(u"HH:mm"_s),
                  Muted, Qt::AlignRight);
    item.text(below, option.fontMetrics.elidedText(path.section(u'/', -1), Qt::ElideMiddle, below.width()), Muted);
    if (const QVariant probability = index.data(PhotoModel::ProbabilityRole); probability.isValid())
        caption = item.text(caption, percentText(probability.toFloat()), Normal, Qt::AlignRight);
    item.text(caption, index.data().toString(), finding == Finding::Named ? Strong : Muted);
}

QSize PhotoDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return tileSize(option.fontMetrics).expandedTo(qobject_cast<const QListView *>(option.widget)->gridSize());
}

} // namespace taxoscope
