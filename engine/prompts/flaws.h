#pragma once

#include "engine/prompts/description.h"

namespace taxoscope {

enum class Flaw : std::uint8_t { Refusal, CutOff, NoLooks, Duplicate, CloserToAnother, Improper };

[[nodiscard]] QString titleOf(Flaw flaw);

/// For each description of one class, the worst flaw that shows in its wording. The rules know English only.
[[nodiscard]] QList<std::optional<Flaw>> flawsInWording(const QList<Description> &descriptions, const Taxon &taxon);

} // namespace taxoscope
