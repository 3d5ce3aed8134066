#include "widgets/photos/photoview.h"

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
    connect(&m_pictures, &PictureLoader::loaded, this, qOverload<>(&QWidget::update));
}

void PhotoView::showPhoto(const QString &path, const QString &failure)
{
    m_path = path;
    m_failure = failure;
    update();
}

void PhotoView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (!m_failure.isEmpty()) {
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_failure);
        return;
    }
    // Sized by the screen, so that resizing the window decodes nothing.
    constexpr int largestSide = 3840;
    const QImage picture =
        m_pictures.picture(m_path, std::min(largestSide, qRound(screen()->size().width() * devicePixelRatio())));
    const QSize fitted = picture.size().scaled(size().boundedTo(picture.size() * 4), Qt::KeepAspectRatio);
    const QRect target = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, rect());
    if (!picture.isNull()) // QPainter's own scaling would alias
        painter.drawImage(target,
                          picture.scaled(fitted * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace taxoscope
