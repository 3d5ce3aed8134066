#include "widgets/photos/photogrid.h"

#include "widgets/photos/photodelegate.h"

#include <QScrollBar>

namespace taxoscope {

PhotoGrid::PhotoGrid(QWidget *parent)
    : QListView(parent)
    , m_thumbnails(/*mostWaiting=*/400, /*cacheMegabytes=*/160)
{
    setAccessibleName(tr("Photos"));
    setItemDelegate(new PhotoDelegate(m_thumbnails, this));
    setSelectionMode(ExtendedSelection);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // else its coming would change the tiles that called for it
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_thumbnails, &PictureLoader::loaded, viewport(), qOverload<>(&QWidget::update));
}

void PhotoGrid::resizeEvent(QResizeEvent *event)
{
    const QSize smallest = PhotoDelegate::tileSize(fontMetrics());
    const int room = viewport()->width() - 1;
    const int width = room / std::max(1, room / smallest.width());
    setGridSize({width, smallest.height() + ((width - smallest.width()) * 3 / 4)});
    QListView::resizeEvent(event);
}

/// Letters are for decisions, and one that is not must not jump to another photo.
void PhotoGrid::keyboardSearch(const QString & /*search*/) {}

void PhotoGrid::updateGeometries()
{
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(gridSize().height() / 4); // Qt's step is a whole row
}

/// QListView would lay out every tile again, though none changes its size.
void PhotoGrid::dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles)
{
    QAbstractItemView::dataChanged(topLeft, bottomRight, roles); // NOLINT(bugprone-parent-virtual-call)
}

} // namespace taxoscope
