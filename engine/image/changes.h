#pragma once

#include <QImage>

namespace taxoscope {

/// Where two frames of a camera that stands still differ, the largest first, in fractions of the picture. Nothing if
/// they cannot be compared, as when the camera or the light has changed.
[[nodiscard]] std::optional<QList<QRectF>> changedBoxes(const QImage &first, const QImage &second);

} // namespace taxoscope
