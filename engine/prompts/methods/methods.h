#pragma once

#include "engine/prompts/method.h"

/// docs/methods.md defines these. Prompts and questions are input for models, so they are never translated.
namespace taxoscope {

[[nodiscard]] Method autoMethod();
[[nodiscard]] Method namesMethod();
[[nodiscard]] Method clipMethod();
[[nodiscard]] Method crmMethod();
[[nodiscard]] Method cuplMethod();
[[nodiscard]] Method vcdMethod();
[[nodiscard]] Method hieMethod(const QString &name);
[[nodiscard]] Method hapromptsMethod();

} // namespace taxoscope
