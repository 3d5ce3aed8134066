#pragma once

#include "engine/prompts/methodchoice.h"

namespace taxoscope {

/// The papers' comparisons.
enum class Preset : std::uint8_t { AllMethods, Ablation, Ensembles, NameStyles, DescriptionSets };

struct Variant
{
    MethodChoice choice;
    /// What its title would not tell.
    QString remark = {};
};

/// All else stays as in `base`.
[[nodiscard]] QList<Variant> variantsOf(Preset preset, MethodChoice base, const Hierarchy &hierarchy);

} // namespace taxoscope
