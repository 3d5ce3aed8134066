#pragma once

#include "engine/base/result.h"

#include <QByteArray>

class QFile;

namespace taxoscope {

/// Without "." and "..", as projects store it.
[[nodiscard]] QString absolutePath(const QString &path);

/// The deepest folder that holds them all, absolute and with a slash at its end.
[[nodiscard]] QString commonFolder(const QStringList &paths);

/// `folder` is one or more whole names, as they follow each other in the path.
[[nodiscard]] bool liesIn(const QString &path, const QString &folder);

/// One name that any file system takes, and that leads nowhere else.
[[nodiscard]] QString safeFileName(const QString &name, qsizetype longest = 60);

[[nodiscard]] QString sizeText(qint64 bytes);

[[nodiscard]] Result<QByteArray> readFile(const QString &path);

/// Reads UTF-8, or whatever a byte-order mark announces.
[[nodiscard]] Result<QString> readTextFile(const QString &path);

/// `source` names the bytes in a failure.
[[nodiscard]] Result<QString> decodeText(const QByteArray &bytes, const QString &source);

[[nodiscard]] std::unexpected<QString> cannotRead(const QString &path, const QString &cause);
[[nodiscard]] std::unexpected<QString> cannotWrite(const QString &path, const QString &cause);

/// Replaces the file whole or not at all.
[[nodiscard]] Result<> writeFile(const QString &path, QByteArrayView content);

/// Tells, before long work, whether `writeFile` is bound to fail. Changes nothing.
[[nodiscard]] Result<> checkWritable(const QString &path);

/// Locks an open file until it is closed or the process ends. False only if another holds the lock, so a file system
/// without locks stops nothing.
[[nodiscard]] bool tryLock(const QFile &file);

} // namespace taxoscope
