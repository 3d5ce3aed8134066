#pragma once

#include "engine/base/result.h"

#include <QStringList>

namespace taxoscope {

[[nodiscard]] Result<QStringList> listZip(const QString &path);

/// Fails as soon as it has unpacked more than `mostBytes`.
[[nodiscard]] Result<QByteArray> readZipMember(const QString &path, const QString &member, qint64 mostBytes);

/// From names and their contents.
[[nodiscard]] Result<QByteArray> makeZip(const QList<std::pair<QString, QByteArray>> &members);

} // namespace taxoscope
