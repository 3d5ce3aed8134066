#pragma once

#include "app/commands/batchrun.h"

namespace taxoscope {

/// The method with its descriptions, tuned on the validation photos if there are any.
[[nodiscard]] Result<MethodChoice> prepared(const MethodChoice &method, const Setup &setup);

/// Identifies the subjects of the options with that.
[[nodiscard]] Result<std::unique_ptr<BatchRun>> runOver(const Setup &setup);

} // namespace taxoscope
