#pragma once

class QWidget;

namespace taxoscope {

class Session;

/// The bundled hierarchies, a file, or typed labels.
[[nodiscard]] QWidget *makeHierarchyChooser(Session &session, QWidget *parent);

/// The catalogue, a folder, or a hub repository.
[[nodiscard]] QWidget *makeModelChooser(Session &session, QWidget *parent);

} // namespace taxoscope
