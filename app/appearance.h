#pragma once

class QMainWindow;
class QMenu;

namespace taxoscope {

/// The choice of light or dark, which is remembered, and a presentation mode for a projector.
void addAppearanceActions(QMenu *menu, QMainWindow *window);

} // namespace taxoscope
