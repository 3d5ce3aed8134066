#pragma once

#include <functional>

class QMainWindow;
class QMenu;
class QString;

namespace taxoscope {

/// The choice of light or dark, which is remembered, and a presentation mode for a projector.
void addAppearanceActions(QMenu *menu, QMainWindow *window);

/// `choose` gets a language's code, or none for the system's.
void addLanguageMenu(QMenu *menu, const std::function<void(const QString &)> &choose);

} // namespace taxoscope
