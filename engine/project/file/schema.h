#pragma once

#include <QList>
#include <QString>

namespace taxoscope {

constexpr int projectApplicationId = 0x5461786f; // "Taxo"

/// The statements that make each format version of a project from the one before; docs/projects.md describes the
/// result. A released step never changes.
[[nodiscard]] const QList<QList<QLatin1StringView>> &projectSchemaSteps();

} // namespace taxoscope
