#pragma once

#include "app/options.h"

namespace taxoscope {

class Session;

/// Gives the session the model and hierarchy that the command line names, else those of last time, and notes each
/// change for next time.
void restoreAndRememberChoices(Session &session, const Options &options);

} // namespace taxoscope
