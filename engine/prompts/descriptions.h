#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchy.h"
#include "engine/prompts/methodchoice.h"

#include <QHash>

namespace taxoscope {

/// An LLM's answer about a class, as the text encoder gets it.
struct Description
{
    QString text;
    QString group; // empty if unknown
    int level = 0; // from coarse to fine, in HieC and HieT
};

struct Descriptions
{
    /// Reads the files that are for this method. Their keys match leaves as folder names do.
    [[nodiscard]] static Result<Descriptions> read(const MethodChoice &method, const HierarchyPtr &hierarchy);

    QHash<NodeId, QList<Description>> byLeaf;
    QStringList warnings;
};

} // namespace taxoscope
