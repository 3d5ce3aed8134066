#include "engine/image/metadata.h"

#include <QTimeZone>

#include <cmath>

using namespace Qt::StringLiterals;

namespace taxoscope {

std::optional<Coordinates> Coordinates::fromGps(const std::array<double, 3> &latitude, char northOrSouth,
                                                const std::array<double, 3> &longitude, char eastOrWest)
{
    const auto degrees = [](const std::array<double, 3> &angle) {
        return angle[0] + (angle[1] / 60) + (angle[2] / 3600);
    };
    const Coordinates place{degrees(latitude) * (northOrSouth == 'S' ? -1 : 1),
                            degrees(longitude) * (eastOrWest == 'W' ? -1 : 1)};
    const bool lettered = (northOrSouth == 'N' || northOrSouth == 'S') && (eastOrWest == 'E' || eastOrWest == 'W');
    const bool onEarth = std::abs(place.latitude) <= 90 && std::abs(place.longitude) <= 180;
    const bool withoutFix = place.latitude == 0 && place.longitude == 0;
    return lettered && onEarth && !withoutFix ? std::optional(place) : std::nullopt;
}

void PhotoMetadata::setCaptured(QByteArrayView exifText)
{
    const QString text = QString::fromLatin1(exifText);
    const QDate date = QDate::fromString(text.left(10).replace(u':', u'-'), Qt::ISODate);
    const QTime time = QTime::fromString(text.mid(11, 8), Qt::ISODate);
    if (date.isValid() && time.isValid())
        captured = QDateTime(date, time, QTimeZone::UTC);
}

QString PhotoMetadata::capturedText() const
{
    return captured.toString(u"yyyy-MM-ddTHH:mm:ss"_s);
}

} // namespace taxoscope
