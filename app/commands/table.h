#pragma once

#include "app/options.h"

namespace taxoscope {

/// Headings, then rows.
using Table = QList<QStringList>;

/// As CSV, or in aligned columns.
[[nodiscard]] QString formatTable(const Table &table, Format format);

} // namespace taxoscope
