#pragma once

#include <QByteArray>
#include <QString>

namespace taxoscope {

/// A 128-bit hash, quick enough to run over every photo.
[[nodiscard]] QByteArray contentHash(QByteArrayView content);

/// The same for a file's content; empty if it cannot be read.
[[nodiscard]] QByteArray fileHash(const QString &path);

} // namespace taxoscope
