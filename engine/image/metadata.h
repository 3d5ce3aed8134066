#pragma once

#include <QDateTime>

#include <array>
#include <optional>

namespace taxoscope {

struct Coordinates
{
    /// From degrees, minutes and seconds with their letters (N or S, E or W). None for values that are no place.
    [[nodiscard]] static std::optional<Coordinates> fromGps(const std::array<double, 3> &latitude, char northOrSouth,
                                                            const std::array<double, 3> &longitude, char eastOrWest);

    bool operator==(const Coordinates &) const = default;

    double latitude = 0;
    double longitude = 0;
};

/// What the camera recorded, where it did.
struct PhotoMetadata
{
    /// Reads EXIF's form of a date and time.
    void setCaptured(QByteArrayView exifText);

    /// ISO 8601 without a zone; empty if unknown.
    [[nodiscard]] QString capturedText() const;

    /// The reading of the camera's clock. Its zone is unknown, so it is held as UTC, which no conversion shifts.
    QDateTime captured;
    std::optional<Coordinates> place;
    /// Make, model and serial number.
    QString camera;
    /// Of a video: its frames a second, and the numbers of those that were read, the most telling first.
    double frameRate = 0;
    QList<int> frames;
};

} // namespace taxoscope
