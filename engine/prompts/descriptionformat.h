#pragma once

#include "engine/base/result.h"
#include "engine/prompts/description.h"

namespace taxoscope {

/// Reads the papers' forms and ours. `source` names the text in a failure.
[[nodiscard]] Result<DescriptionsByName> parseDescriptions(const QString &text, const QString &source);

/// Writes our form, in which each text is an object that tells where it came from.
[[nodiscard]] QString formatDescriptions(const DescriptionsByName &set);

} // namespace taxoscope
