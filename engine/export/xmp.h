#pragma once

#include "engine/base/result.h"

#include <QStringList>

namespace taxoscope {

/// What a sidecar says of a photo.
struct Keywords
{
    /// Each from the widest group down.
    QList<QStringList> lineages;
    /// Kept under the program's own namespace.
    QList<std::pair<QString, QString>> properties;
};

/// Puts keywords into an XMP packet, or into a new one if that is empty. They replace those that it put there before;
/// all else stays. A failure gives the bare cause.
[[nodiscard]] Result<QByteArray> withKeywords(const QByteArray &packet, const Keywords &keywords);

} // namespace taxoscope
