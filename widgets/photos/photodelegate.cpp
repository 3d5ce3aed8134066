#include "widgets/photos/photodelegate.h"

#include "engine/session/pictureloader.h"
#include "widgets/common/presentation.h"
#include "widgets/photos/photomodel.h"

#include <QApplication>
#include <QListView>
#include <QPainter>

namespace taxoscope {
namespace {

constexpr int padding = 6;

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

    if (index.data(PhotoModel::FailedRole).toBool()) {
        item.picture(frame, {});
        QApplication::style()
            ->standardIcon(QStyle::SP_MessageBoxWarning)
            .paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {2 * line, 2 * line}, frame));
    } else {
        const int side = qRound(tileSize(option.fontMetrics).width() * 1.25 * painter->device()->devicePixelRatio());
        item.picture(frame, m_thumbnails.picture(path, side));
    }

    QRect caption(room.left(), room.bottom() - (2 * line) + 1, room.width(), line);
    // The end of a file's name has the frame number.
    item.text(caption.translated(0, line),
              option.fontMetrics.elidedText(path.section(u'/', -1), Qt::ElideMiddle, caption.width()), Muted);
    const QVariant probability = index.data(PhotoModel::ProbabilityRole);
    if (probability.isValid())
        caption = item.text(caption, percentText(probability.toFloat()), Normal, Qt::AlignRight);
    item.text(caption, index.data().toString(), probability.isValid() ? Strong : Muted);
}

QSize PhotoDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return tileSize(option.fontMetrics).expandedTo(qobject_cast<const QListView *>(option.widget)->gridSize());
}

} // namespace taxoscope
