#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// The group of what the user typed or kept, which every method with descriptions takes.
inline constexpr QLatin1StringView ownGroup("own");

/// The stored names of the user's set and of the bundled one, whose titles are translated.
inline constexpr QLatin1StringView ownSet(":own");
inline constexpr QLatin1StringView bundledSet(":bundled");

/// A text about a class, as the text encoder gets it.
struct Description
{
    [[nodiscard]] bool isInForce() const { return enabled && !proposed && !text.trimmed().isEmpty(); }

    bool operator==(const Description &) const = default;

    QString text;
    QString group = {}; // empty if unknown
    int level = 0;      // from coarse to fine, in HieC and HieT
    QString question = {};
    QString model = {}; // the LLM that wrote it, if one did
    bool enabled = true;
    /// An LLM's answer that the user has yet to accept.
    bool proposed = false;
    qint64 id = 0; // within a project
};

/// As files have them.
using DescriptionsByName = QMap<QString, QList<Description>>;

/// Descriptions of one origin, such as a file or an LLM, for the leaves of one hierarchy.
struct DescriptionSet
{
    [[nodiscard]] QString title() const;

    QString name;
    /// A group of HAPrompts that all its texts are of, or the one method that it is for; may be empty.
    QString tag = {};
    bool enabled = true;
    /// Tells whether a file has been imported before.
    QByteArray fingerprint = {};
    QHash<NodeKey, QList<Description>> byLeaf = {};
};

[[nodiscard]] DescriptionsByName byName(const QList<DescriptionSet> &sets, const Hierarchy &hierarchy);

} // namespace taxoscope
