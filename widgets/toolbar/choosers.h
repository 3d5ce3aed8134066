#pragma once

class QAction;
class QString;
class QWidget;

namespace taxoscope {

class Document;
class Session;

/// The bundled hierarchies, those of the project, a file, or typed labels.
[[nodiscard]] QWidget *makeHierarchyChooser(Document &document, QAction *import, QWidget *parent);

[[nodiscard]] QWidget *makeMethodChooser(Document &document, QWidget *parent);

/// An empty name changes nothing.
void chooseModel(Session &session, const QString &name);
void chooseModelFolder(Session &session, QWidget *parent);

/// The catalogue, a folder, or a hub repository.
[[nodiscard]] QWidget *makeModelChooser(Session &session, QWidget *parent);

} // namespace taxoscope
