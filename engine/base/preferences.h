#pragma once

#include <QString>

/// The user's settings that hold for the window and the command line alike.
namespace taxoscope::preferences {

/// In bytes.
[[nodiscard]] qint64 cacheLimit();
void setCacheLimit(qint64 bytes);

/// An address to download models from instead of the hub; empty for none.
[[nodiscard]] QString mirror();
void setMirror(const QString &address);

/// The code of the interface's language; empty for the system's.
[[nodiscard]] QString language();
void setLanguage(const QString &code);

/// With the system's in place of none.
[[nodiscard]] QString languageInForce();

/// The code of the language in which classes are named; the interface's, or else the system's, until one is set.
[[nodiscard]] QString nameLanguage();
void setNameLanguage(const QString &code);

} // namespace taxoscope::preferences
