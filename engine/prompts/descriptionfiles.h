#pragma once

#include "engine/base/result.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/prompts/description.h"

namespace taxoscope {

struct DescriptionFile
{
    QString path;
    QString tag = {}; // as a set's
    /// For texts that do not say who wrote them.
    QString model = {};
};

struct LoadedDescriptions
{
    QList<DescriptionSet> sets;
    QStringList warnings;
};

/// A set for each file. Their keys match leaves as folder names do.
[[nodiscard]] Result<LoadedDescriptions> loadDescriptions(const QList<DescriptionFile> &files,
                                                          const HierarchyPtr &hierarchy);

/// The field marks that come with a bundled hierarchy; most have none.
[[nodiscard]] QList<DescriptionSet> bundledDescriptions(const HierarchySource &source, const HierarchyPtr &hierarchy);

} // namespace taxoscope
