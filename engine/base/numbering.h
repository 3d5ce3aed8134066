#pragma once

#include <QString>

namespace taxoscope {

/// The first of "name", "name (2)", "name (3)" and so on that is not taken.
[[nodiscard]] QString firstFree(const QString &name, const auto &isTaken)
{
    QString candidate = name;
    for (int number = 2; isTaken(std::as_const(candidate)); ++number)
        candidate = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
    return candidate;
}

} // namespace taxoscope
