#pragma once

#include "app/options.h"

/// The subcommands, a file each. docs/command-line.md is their contract.
namespace taxoscope {

[[nodiscard]] Result<> identify(const Options &options);
[[nodiscard]] Result<> exportSurvey(Options options);
[[nodiscard]] Result<> merge(const Options &options);
[[nodiscard]] Result<> search(const Options &options);
[[nodiscard]] Result<> evaluate(const Options &options);
[[nodiscard]] Result<> explain(const Options &options);
[[nodiscard]] Result<> embed(const Options &options);
[[nodiscard]] Result<> listQuestions(const Options &options);
[[nodiscard]] Result<> describeClasses(const Options &options);
[[nodiscard]] Result<> checkDescriptions(const Options &options);
[[nodiscard]] Result<> showHierarchy(const Options &options);
/// Converts, looks up, groups or lists.
[[nodiscard]] Result<> makeHierarchy(const Options &options);
[[nodiscard]] Result<> fetchPhotos(const Options &options);

} // namespace taxoscope
