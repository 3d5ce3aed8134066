#pragma once

#include "engine/session/pictureloader.h"

#include <QWidget>

namespace taxoscope {

/// One photo, as large as fits.
class PhotoView : public QWidget
{
    Q_OBJECT

public:
    explicit PhotoView(QWidget *parent = nullptr);

    /// `failure` is shown in place of a photo that cannot be read.
    void showPhoto(const QString &path, const QString &failure);
    void forgetPictures() { m_pictures.forget(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PictureLoader m_pictures;
    QString m_path;
    QString m_failure;
};

} // namespace taxoscope
