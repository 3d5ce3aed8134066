#pragma once

#include "engine/hierarchy/formats/format.h"

namespace taxoscope {

/// The trees that come with the program, the default first.
[[nodiscard]] QStringList bundledHierarchies();

/// Where a hierarchy comes from.
struct HierarchySource
{
    /// `notes` gets what the user should know about how it was read.
    [[nodiscard]] Result<HierarchyPtr> load(QStringList *notes = nullptr) const;

    [[nodiscard]] bool isBundled() const { return !labels && bundledHierarchies().contains(nameOrPath); }
    [[nodiscard]] QString title() const;

    bool operator==(const HierarchySource &) const = default;

    QString nameOrPath = bundledHierarchies().constFirst();
    /// One CSV row of classes, which takes the place of the above.
    std::optional<QString> labels = std::nullopt;
    ImportOptions options = {};
};

} // namespace taxoscope
