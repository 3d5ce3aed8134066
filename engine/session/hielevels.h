#pragma once

#include "engine/prompts/method.h"
#include "engine/session/describer.h"

namespace taxoscope {

class Embedder;

/// Asks for the levels of HieC or HieT that follow VCD's, each of which depends on earlier answers. Groups are split by
/// clustering their descriptions if there is an `embedder`, else along the tree.
[[nodiscard]] Result<> askHieLevels(Describer &describer, const QList<Subject> &classes, const Embedder *embedder);

} // namespace taxoscope
