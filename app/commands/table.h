#pragma once

#include "app/options.h"
#include "engine/base/csv.h"

namespace taxoscope {

/// As CSV, or in aligned columns.
[[nodiscard]] QString formatTable(const Table &table, Format format);

} // namespace taxoscope
