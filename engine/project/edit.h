#pragma once

#include "engine/project/workspace.h"

namespace taxoscope {

/// A description with its place in a workspace.
struct PlacedDescription
{
    QString set;
    NodeKey leaf = NodeKey::None;
    Description description;
};

/// One step of undo, and one transaction of the project file. Things are addressed by id, so that it still applies
/// after an LLM's answers have come in.
struct Edit
{
    /// Gives the edit that undoes it.
    Edit applyTo(Workspace &workspace) const;

    [[nodiscard]] bool isOfTruth() const
    {
        return !decisions.isEmpty() || !mappings.isEmpty() || !organisms.isEmpty() || deployments || !boxes.isEmpty()
            || !cleared.isEmpty();
    }

    /// Added, or changed apart from their descriptions.
    QList<DescriptionSet> sets = {};
    /// Added or changed. A set that is not there is made.
    QList<PlacedDescription> descriptions = {};
    QList<PlacedDescription> removedDescriptions = {};
    QStringList removedSets = {};
    HierarchyPtr hierarchy = nullptr;
    /// As a workspace's. A decision that is not made, `None` and zero each remove one.
    Decisions decisions = {};
    QHash<QString, NodeKey> mappings = {};
    QHash<QString, qint64> organisms = {};
    std::optional<Deployments> deployments = std::nullopt;
    /// By path, what changes: whether a box is open, and whether a detector has cleared a frame.
    QMap<QString, bool> boxes = {};
    QMap<QString, bool> cleared = {};
};

/// Numbers the descriptions on from `lastId`.
[[nodiscard]] Edit additionOf(const QList<DescriptionSet> &sets, qint64 &lastId);

/// Those in all sets that `isWanted`, in the order of the leaves.
[[nodiscard]] QList<PlacedDescription>
descriptionsIn(const Workspace &workspace,
               const std::function<bool(const DescriptionSet &, const Description &)> &isWanted);

/// Puts an LLM's proposed answers in force.
[[nodiscard]] Edit accepting(QList<PlacedDescription> answers);

} // namespace taxoscope
