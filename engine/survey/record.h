#pragma once

#include "engine/hierarchy/category.h"
#include "engine/project/workspace.h"
#include "engine/session/photo.h"

namespace taxoscope {

class PhotoList;

enum class Finding : std::uint8_t { Named, Unsure, Blank, Outside, Unreadable, Waiting };

/// As files have it.
[[nodiscard]] QString keyOf(Finding finding);
[[nodiscard]] QString titleOf(Finding finding);

/// What stands for a photo or a box: a person's decision, else the machine's answer. It points into both.
struct Record
{
    [[nodiscard]] static Record of(const Photo &photo, const Workspace &workspace);
    /// The machine's alone.
    [[nodiscard]] static Record answerOf(const Photo &photo, const Hierarchy *hierarchy);

    /// Only if it is named. A person's may be no part of the hierarchy.
    [[nodiscard]] Taxon taxon() const;
    /// From below the root down to it.
    [[nodiscard]] QList<Taxon> lineage() const;
    [[nodiscard]] Category category() const;
    /// Its own node if that is off the checklist, else a strong match that is. `noNode` for neither.
    [[nodiscard]] NodeId unlisted() const;

    const Photo *photo = nullptr;
    const Hierarchy *hierarchy = nullptr;
    /// Null for the machine's.
    const Decision *decision = nullptr;
    Finding finding = Finding::Waiting;
    NodeId node = noNode;
    /// Of a taxon that the machine has named.
    std::optional<float> probability = std::nullopt;
    /// By the corrected clock.
    QDateTime captured = {};
    /// The deployment's, else the photo's.
    std::optional<Coordinates> place = std::nullopt;
    qsizetype deployment = -1;
};

/// A frame makes way for its boxes, unless a person has decided on it, or has rejected them all.
[[nodiscard]] bool isCovered(const PhotoList &photos, int index, const Decisions &decisions);

} // namespace taxoscope
