#pragma once

#include "engine/image/pictureloader.h"

#include <QWidget>

namespace taxoscope {

/// One photo, as large as fits, with its boxes. Dragging draws another.
class PhotoView : public QWidget
{
    Q_OBJECT

public:
    struct Box
    {
        QRectF place;
        QString caption = {};
        /// -1 for where a search found the subject.
        int photo = -1;
        bool isCurrent = false;
    };

    explicit PhotoView(QWidget *parent = nullptr);

    /// `failure` is shown in place of a photo that cannot be read.
    void showPhoto(const QString &path, const QString &failure, const QList<Box> &boxes);
    void forgetPictures() { m_pictures.forget(); }
    /// As last painted; empty until it has loaded.
    [[nodiscard]] QRectF pictureRect() const { return m_target; }

Q_SIGNALS:
    /// In fractions of the picture.
    void boxDrawn(const QRectF &box);
    void boxClicked(int photo);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void paintBox(QPainter &painter, const Box &box) const;
    [[nodiscard]] QPointF fractionAt(const QMouseEvent *event) const;

    PictureLoader m_pictures;
    QString m_path;
    QString m_failure;
    QList<Box> m_boxes;
    QRectF m_target;
    QImage m_scaled;
    qint64 m_scaledFrom = 0;
    /// From where the button went down, so its size may be negative.
    std::optional<QRectF> m_drag;
};

} // namespace taxoscope
