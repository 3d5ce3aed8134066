#pragma once

#include <QString>

namespace taxoscope {

/// What the user is waiting for.
struct Activity
{
    enum class Kind : std::uint8_t {
        Idle,
        FindingPhotos,
        Preparing,
        Downloading,
        EncodingTexts,
        Asking,
        LookingUp,
        Identifying,
        Learning,
        LookingCloser
    };

    /// Such as "Identifying photos: 12 of 300".
    [[nodiscard]] QString text() const;

    bool operator==(const Activity &) const = default;

    Kind kind = Kind::Idle;
    qint64 done = 0;
    qint64 total = 0; // zero if unknown
};

} // namespace taxoscope
