#pragma once

namespace taxoscope {

/// Keeps the platform's style, but draws close buttons and the boxes of ticks in the colour of text. Qt's own are all
/// but black in a dark theme too.
void useLegibleStyle();

} // namespace taxoscope
