#pragma once

#include "engine/project/edit.h"

/// The edits of the hierarchy editor. Each fails with a sentence where it would leave no usable tree.
namespace taxoscope::treeedits {

/// The old names still match folders and files.
[[nodiscard]] Result<Edit> describing(const Hierarchy &hierarchy, NodeId node, Taxon taxon);
/// Reads names, one to a line, or any text that can be imported.
[[nodiscard]] Result<Edit> adding(const Hierarchy &hierarchy, NodeId parent, const QString &text);
[[nodiscard]] Result<Edit> grouping(const Hierarchy &hierarchy, const QList<NodeId> &nodes, const QString &name);
[[nodiscard]] Result<Edit> moving(const Hierarchy &hierarchy, const QList<NodeId> &nodes, NodeId parent);
[[nodiscard]] Result<Edit> removing(const Hierarchy &hierarchy, const QList<NodeId> &nodes);
[[nodiscard]] Result<Edit> switching(const Hierarchy &hierarchy, const QList<NodeId> &nodes, bool isOff);
[[nodiscard]] Result<Edit> capping(const Hierarchy &hierarchy, const QList<NodeId> &nodes, bool isCap);
/// Puts their classes on the regional checklist, or takes them off it.
[[nodiscard]] Result<Edit> listing(const Hierarchy &hierarchy, const QList<NodeId> &nodes, bool isListed);
/// Into the first, which gains the others' names, members, descriptions and labelled photos.
[[nodiscard]] Result<Edit> merging(const Workspace &workspace, const QList<NodeId> &nodes);

} // namespace taxoscope::treeedits
