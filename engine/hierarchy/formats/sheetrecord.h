#pragma once

#include "engine/hierarchy/formats/format.h"

namespace taxoscope {

/// One row of a sheet, read by the roles of its columns.
struct SheetRecord
{
    int line = 0;
    Taxon taxon; // without a name if the row only has groups
    /// One for each column of groups, the widest first; a blank cell has no name.
    Lineage groups;
    QString id;
    QString parent;
    QString acceptedId; // of what it is a synonym of
    bool isSynonym = false;
};

[[nodiscard]] QList<SheetRecord> recordsOf(const Sheet &sheet);

} // namespace taxoscope
