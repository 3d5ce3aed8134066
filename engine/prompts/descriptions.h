#pragma once

#include "engine/hierarchy/hierarchy.h"
#include "engine/prompts/descriptionformat.h"
#include "engine/prompts/methodchoice.h"

#include <QHash>

namespace taxoscope {

/// The descriptions that one method uses.
struct Descriptions
{
    /// Reads the files that are for this method. Their keys match leaves as folder names do.
    [[nodiscard]] static Result<Descriptions> read(const MethodChoice &choice, const HierarchyPtr &hierarchy);

    QHash<NodeId, QList<Description>> byLeaf;
    QStringList warnings;
};

} // namespace taxoscope
