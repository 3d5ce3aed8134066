#pragma once

#include <QStringList>

namespace taxoscope {

/// Of the libraries that shape results, such as "OpenCV 5.0.0".
[[nodiscard]] QStringList libraryVersions();

} // namespace taxoscope
