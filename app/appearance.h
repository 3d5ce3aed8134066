#pragma once

#include <functional>

class QAction;
class QMainWindow;
class QMenu;
class QString;

namespace taxoscope {

/// The choice of light or dark, which is remembered.
void addThemeMenu(QMenu *menu, QMainWindow *window);

/// Full screen and large type, for a projector.
QAction *addPresentationAction(QMenu *menu, QMainWindow *window);

/// `choose` gets a language's code, or none for the system's.
void addLanguageMenu(QMenu *menu, const std::function<void(const QString &)> &choose);

} // namespace taxoscope
