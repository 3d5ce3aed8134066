#pragma once

#include "app/options.h"

namespace CLI {
class App;
}

namespace taxoscope {

/// What decides how scores become answers.
void addAnswerOptions(CLI::App &app, Options &options);
/// What decides which part of a photo is identified.
void addSubjectOptions(CLI::App &app, Options &options);
void addExportOptions(CLI::App &app, Options &options);

} // namespace taxoscope
