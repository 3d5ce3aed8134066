#include "engine/image/cutout.h"

#include <QStringList>

namespace taxoscope {

Cutout Cutout::of(const QString &path)
{
    const qsizetype start = path.lastIndexOf(marker);
    if (start < 0)
        return {path};
    const QList<QStringView> numbers = QStringView(path).sliced(start + marker.size()).split(u',');
    const auto fraction = [&](int place) { return numbers.value(place).toDouble() / 100; };
    const QRectF box = QRectF(fraction(0), fraction(1), fraction(2), fraction(3)) & whole;
    return numbers.size() == 4 && box.isValid() ? Cutout{path.first(start), box} : Cutout{path};
}

QString Cutout::path() const
{
    if (isWhole())
        return file;
    QStringList numbers;
    for (const double fraction : {box.x(), box.y(), box.width(), box.height()})
        numbers.append(QString::number(100 * fraction, 'f', 2));
    return file + marker + numbers.join(u',');
}

QRectF placeIn(const QRectF &picture, const QRectF &box)
{
    return QTransform::fromScale(picture.width(), picture.height()).mapRect(box).translated(picture.topLeft());
}

QRectF withSurroundings(const QRectF &box, QSizeF picture)
{
    constexpr double margin = 1.1;
    constexpr double longestAspect = 1.33;
    const double least = std::max(box.width() * picture.width(), box.height() * picture.height()) / longestAspect;
    const double width = std::min(1., margin * std::max(box.width(), least / picture.width()));
    const double height = std::min(1., margin * std::max(box.height(), least / picture.height()));
    return {std::clamp(box.center().x() - (width / 2), 0., 1 - width),
            std::clamp(box.center().y() - (height / 2), 0., 1 - height), width, height};
}

QImage cut(const QImage &picture, const QRectF &box)
{
    return picture.copy(placeIn(picture.rect(), box).toAlignedRect() & picture.rect());
}

} // namespace taxoscope
