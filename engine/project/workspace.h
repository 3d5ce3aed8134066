#pragma once

#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/project/deployment.h"
#include "engine/prompts/methodchoice.h"
#include "engine/session/decision.h"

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

    /// Takes over the method, descriptions and mappings of an earlier version, for the classes that kept a name.
    void inherit(const Workspace &earlier);
    /// Takes over all that are made in another hierarchy, by their names, unless its own is later.
    void adoptDecisions(const Workspace &other);
    /// Those whose node is gone get the one that now has their name, if one has.
    void relinkDecisions();
    /// Hands decisions and groups to the photos' new paths, unless those have their own.
    void follow(const QHash<QString, QString> &newPathByOld);

    /// Knows the mappings.
    [[nodiscard]] LeafMatcher matcher() const;
    [[nodiscard]] const DescriptionSet *findSet(const QString &name) const;

    /// Those that it has not imported before, each under a name of its own.
    [[nodiscard]] QList<DescriptionSet> newAmong(QList<DescriptionSet> sets) const;

    HierarchyPtr hierarchy = nullptr;
    MethodChoice method = {};
    Decisions decisions = {};
    /// The leaves for labels that match none by name.
    QHash<QString, NodeKey> mappings = {};
    /// These two are the project's, and the same in each of its workspaces. Photos with one number are of one organism.
    QHash<QString, qint64> organisms = {};
    Deployments deployments = {};
};

} // namespace taxoscope
