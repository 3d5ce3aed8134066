#pragma once

#include <QString>

namespace taxoscope {

/// What tells a photo from another that later takes its path, as on a memory card that is used again.
struct Fingerprint
{
    /// Writing keywords into a photo changes its hash, but not its time.
    [[nodiscard]] bool contradicts(const Fingerprint &other) const
    {
        return !hash.isEmpty() && !other.hash.isEmpty() && hash != other.hash
            && (captured != other.captured || captured.isEmpty());
    }

    bool operator==(const Fingerprint &) const = default;

    QByteArray hash;
    QString captured;
};

} // namespace taxoscope
