#include "widgets/photos/photoview.h"

#include "engine/image/cutout.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QStyle>

namespace taxoscope {

PhotoView::PhotoView(QWidget *parent)
    : QWidget(parent)
    , m_pictures(/*mostWaiting=*/1, /*cacheMegabytes=*/160)
{
    setAccessibleName(tr("Photo"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(&m_pictures, &PictureLoader::loaded, this, qOverload<>(&QWidget::update));
}

void PhotoView::showPhoto(const QString &path, const QString &failure, const QList<Box> &boxes)
{
    if (std::exchange(m_path, path) != path)
        m_drag.reset();
    m_failure = failure;
    m_boxes = boxes;
    update();
}

void PhotoView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_target = {};
    if (!m_failure.isEmpty()) {
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_failure);
        return;
    }
    // Sized by the screen, so that resizing the window decodes nothing.
    constexpr int largestSide = 3840;
    const QImage picture =
        m_pictures.picture(m_path, std::min(largestSide, qRound(screen()->size().width() * devicePixelRatio())));
    if (picture.isNull())
        return;
    const QSize fitted = picture.size().scaled(size().boundedTo(picture.size() * 4), Qt::KeepAspectRatio);
    m_target = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, rect());
    // QPainter's own scaling would alias.
    if (std::exchange(m_scaledFrom, picture.cacheKey()) != picture.cacheKey()
        || m_scaled.size() != fitted * devicePixelRatio())
        m_scaled = picture.scaled(fitted * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(m_target, m_scaled);
    for (const Box &box : std::as_const(m_boxes))
        paintBox(painter, box);
    if (m_drag)
        paintBox(painter, {m_drag->normalized(), {}, 0, true});
}

/// Light on dark, since a photo can be any colour.
void PhotoView::paintBox(QPainter &painter, const Box &box) const
{
    const QRectF place = placeIn(m_target, box.place);
    const QColor light = box.isCurrent ? QColor(255, 205, 40) : QColor(Qt::white);
    painter.setPen(QPen(QColor(0, 0, 0, 150), 4));
    painter.drawRect(place);
    painter.setPen(QPen(light, 2, box.photo < 0 ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(place);
    if (box.caption.isEmpty())
        return;
    QRectF label(place.topLeft(), QSizeF(fontMetrics().horizontalAdvance(box.caption) + 8, fontMetrics().height()));
    label.moveTo(std::max(0., std::min(label.left() - 1, width() - label.width())),
                 std::max(0., label.top() - label.height()));
    painter.fillRect(label, light);
    painter.setPen(Qt::black);
    painter.drawText(label, Qt::AlignCenter, box.caption);
}

QPointF PhotoView::fractionAt(const QMouseEvent *event) const
{
    const QPointF point = event->position() - m_target.topLeft();
    return {std::clamp(point.x() / m_target.width(), 0., 1.), std::clamp(point.y() / m_target.height(), 0., 1.)};
}

void PhotoView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_target.isEmpty())
        m_drag = QRectF(fractionAt(event), QSizeF(0, 0));
}

void PhotoView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag && !m_target.isEmpty())
        m_drag->setBottomRight(fractionAt(event));
    update();
}

void PhotoView::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    const std::optional<QRectF> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    const QRectF box = drag->normalized();
    if (const QRectF drawn = placeIn(m_target, box);
        std::min(drawn.width(), drawn.height()) >= QApplication::startDragDistance()) {
        Q_EMIT boxDrawn(box);
        return;
    }
    const Box *smallest = nullptr;
    for (const Box &other : std::as_const(m_boxes)) {
        if (other.photo >= 0 && other.place.contains(box.center())
            && (!smallest || other.place.width() < smallest->place.width()))
            smallest = &other;
    }
    if (smallest)
        Q_EMIT boxClicked(smallest->photo);
}

} // namespace taxoscope
