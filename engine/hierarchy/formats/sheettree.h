#pragma once

#include "engine/hierarchy/formats/format.h"

namespace taxoscope {

/// Groups come from columns of ranks if there are any, else from parents, else from the order of rows with ranks.
[[nodiscard]] Result<Hierarchy> treeFromSheet(const Sheet &sheet, const QString &title, bool keepsSubspecies = false,
                                              QStringList *notes = nullptr);

} // namespace taxoscope
