#pragma once

#include "engine/hierarchy/hierarchy.h"

class QWidget;

namespace taxoscope {

/// Opens a dialog in which a few letters find a leaf. It lists `likely` until something is typed.
void pickClass(QWidget *parent, const HierarchyPtr &hierarchy, const QList<NodeId> &likely,
               const std::function<void(NodeId)> &take);

/// The same for a leaf or a group.
void pickNode(QWidget *parent, const HierarchyPtr &hierarchy, const QList<NodeId> &likely,
              const std::function<void(NodeId)> &take);

} // namespace taxoscope
