#pragma once

#include <QImage>
#include <QRectF>

namespace taxoscope {

/// A box in a photo. It stands wherever a photo can, under the path "FILE#xywh=percent:X,Y,W,H" of W3C's media
/// fragments.
struct Cutout
{
    static constexpr QLatin1StringView marker{"#xywh=percent:"};
    static constexpr QRectF whole{0, 0, 1, 1};

    /// Any other path is a whole file.
    [[nodiscard]] static Cutout of(const QString &path);

    [[nodiscard]] bool isWhole() const { return box == whole; }
    [[nodiscard]] QString path() const;

    QString file;
    /// In fractions of the upright picture.
    QRectF box = whole;
};

/// In pixels.
[[nodiscard]] QRectF placeIn(const QRectF &picture, const QRectF &box);

/// The box with a margin, and nearer to a square, since models squash or crop anything else.
[[nodiscard]] QRectF withSurroundings(const QRectF &box, QSizeF picture);

[[nodiscard]] QImage cut(const QImage &picture, const QRectF &box);

} // namespace taxoscope
