#pragma once

#include "engine/encoder/towers/architecture.h"
#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

/// The texts that stand for a class: its name and its English common name, bare.
[[nodiscard]] QStringList namePrompts(const Taxon &taxon, Family family);

} // namespace taxoscope
