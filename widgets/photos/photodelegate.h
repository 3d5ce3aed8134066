#pragma once

#include <QStyledItemDelegate>

namespace taxoscope {

class PictureLoader;

/// Paints a tile of the grid: the thumbnail, the answer and the file's name.
class PhotoDelegate : public QStyledItemDelegate
{
public:
    PhotoDelegate(PictureLoader &thumbnails, QObject *parent);

    /// The smallest size of a tile; the grid widens them to fill its rows.
    [[nodiscard]] static QSize tileSize(const QFontMetrics &metrics);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    PictureLoader &m_thumbnails;
};

} // namespace taxoscope
