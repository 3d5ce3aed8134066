#pragma once

#include "engine/hierarchy/hierarchy.h"
#include "engine/image/fingerprint.h"

#include <QDateTime>

namespace taxoscope {

/// What a person says that a photo shows. It has the taxon's names, so that it outlives its node.
struct Decision
{
    // NOLINTBEGIN(clang-analyzer-optin.core.EnumCastOutOfRange): any number is a key
    static constexpr NodeKey blank{-2};
    static constexpr NodeKey outside{-3};
    /// A taxon of some other hierarchy.
    static constexpr NodeKey foreign{-4};
    // NOLINTEND(clang-analyzer-optin.core.EnumCastOutOfRange)

    /// Made now.
    [[nodiscard]] static Decision of(const Node &node)
    {
        return {node.key, node.name, node.scientificName, QDateTime::currentDateTimeUtc()};
    }
    [[nodiscard]] static Decision rejecting(NodeKey reason)
    {
        return {reason, {}, {}, QDateTime::currentDateTimeUtc()};
    }

    [[nodiscard]] bool isMade() const { return node != NodeKey::None; }
    [[nodiscard]] bool rejects() const { return node == blank || node == outside; }

    bool operator==(const Decision &) const = default;

    /// A class, a group or one of the above.
    NodeKey node = NodeKey::None;
    QString name = {};
    QString scientificName = {};
    QDateTime made = {};
    /// Known for those that come from a project's file.
    Fingerprint photo = {};
};

using Decisions = QHash<QString, Decision>; // by path

} // namespace taxoscope
