#pragma once

#include "engine/base/json.h"
#include "engine/prompts/methodchoice.h"

namespace taxoscope {

/// All but its descriptions. Projects store this, so keys keep their meaning.
[[nodiscard]] OrderedJson methodJson(const MethodChoice &choice);

/// Throws `Json::exception`.
[[nodiscard]] MethodChoice methodFrom(const Json &json);

/// As projects and the command line spell the values of this type; the default first.
[[nodiscard]] const std::vector<std::pair<std::string, NameStyle>> &keysOf(NameStyle kind);
[[nodiscard]] const std::vector<std::pair<std::string, Ensemble>> &keysOf(Ensemble kind);

} // namespace taxoscope
