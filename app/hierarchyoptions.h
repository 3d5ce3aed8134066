#pragma once

#include "app/options.h"

#include <CLI/CLI.hpp>

namespace taxoscope {

/// How a file is to be read.
void addImportOptions(CLI::App &app, Options &options);

/// `hierarchy` and its subcommands, apart from `show`, which it gives to be completed.
CLI::App &addHierarchyCommands(CLI::App &app, Options &options);

} // namespace taxoscope
