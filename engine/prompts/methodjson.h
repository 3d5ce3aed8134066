#pragma once

#include "engine/base/json.h"
#include "engine/prompts/methodchoice.h"

namespace taxoscope {

/// All but its descriptions. Projects store this, so keys keep their meaning.
[[nodiscard]] OrderedJson methodJson(const MethodChoice &choice);

/// Throws `Json::exception`.
[[nodiscard]] MethodChoice methodFrom(const Json &json);

} // namespace taxoscope
