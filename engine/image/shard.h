#pragma once

#include <QString>

namespace taxoscope {

/// Part `index` of `count`, from 1.
struct Shard
{
    /// By the path below the folder, so that a photo keeps its shard when others come or the folder moves.
    [[nodiscard]] bool holds(const QString &relativePath) const;

    quint64 index = 1;
    quint64 count = 1;
};

} // namespace taxoscope
