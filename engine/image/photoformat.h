#pragma once

#include <QStringList>

namespace taxoscope {

enum class PhotoFormat : std::uint8_t {
    Unknown,
    Jpeg,
    Heif,   // HEIC and AVIF
    Tiff,   // or one of the many RAW formats that are built on it
    Raw,    // a RAW format with a signature of its own
    Bitmap, // PNG, WebP, GIF and BMP
    Video,
};

/// Judges by the first bytes of the file.
[[nodiscard]] PhotoFormat photoFormatOf(const QString &path);

/// In lower case, without the dot. Those of videos are among them.
[[nodiscard]] const QStringList &photoExtensions();
[[nodiscard]] bool hasVideoExtension(const QString &path);

} // namespace taxoscope
