#pragma once

#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/prompts/methodchoice.h"

namespace taxoscope {

/// What tells a project's workspaces apart.
struct WorkspaceInfo
{
    qint64 id = 0;
    HierarchySource source = {};
    /// Of the hierarchy as it was imported.
    QByteArray fingerprint = {};
    bool edited = false;
};

/// A hierarchy in a project, with all that has been made for it.
struct Workspace : WorkspaceInfo
{
    /// With the descriptions that come with it, if it is bundled.
    [[nodiscard]] static Workspace of(const HierarchySource &source, const HierarchyPtr &hierarchy);

    /// Takes over the method, descriptions, decisions and mappings of an earlier version, for the classes that kept a
    /// name.
    void inherit(const Workspace &earlier);

    /// Knows the mappings.
    [[nodiscard]] LeafMatcher matcher() const;
    [[nodiscard]] const DescriptionSet *findSet(const QString &name) const;

    /// Those that it has not imported before, each under a name of its own.
    [[nodiscard]] QList<DescriptionSet> newAmong(QList<DescriptionSet> sets) const;

    HierarchyPtr hierarchy = nullptr;
    MethodChoice method = {};
    /// What a person says that a photo shows, by its path.
    QHash<QString, NodeKey> decisions = {};
    /// The leaves for labels that match none by name.
    QHash<QString, NodeKey> mappings = {};
};

} // namespace taxoscope
