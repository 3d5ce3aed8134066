#pragma once

#include <QColor>
#include <QFont>

namespace taxoscope {

[[nodiscard]] QColor warningTint();

[[nodiscard]] QColor mixed(const QColor &from, const QColor &to, float share);

[[nodiscard]] QColor withOpacity(QColor color, float opacity);

[[nodiscard]] QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace taxoscope
