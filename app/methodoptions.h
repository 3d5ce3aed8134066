#pragma once

#include "app/options.h"

namespace CLI {
class App;
}

namespace taxoscope {

/// What decides a method's questions.
void addQuestionOptions(CLI::App &app, Options &options);
/// Those, and what decides its scores.
void addScoringOptions(CLI::App &app, Options &options);
/// What needs labelled folders.
void addTuningOptions(CLI::App &app, Options &options);

/// Whom to ask, and how.
void addLlmOptions(CLI::App &app, Options &options);
void addConcurrencyOption(CLI::App &app, Options &options);
void addBatchOptions(CLI::App &app, Options &options);
void addDescriptionsOption(CLI::App &app, Options &options);
void addAliasesOption(CLI::App &app, Options &options);

/// Once all is parsed: throws `CLI::ValidationError` for options that contradict each other or would be ignored.
void settleMethods(const CLI::App &command, Options &options);

} // namespace taxoscope
