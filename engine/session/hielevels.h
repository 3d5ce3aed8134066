#pragma once

#include "engine/prompts/method.h"
#include "engine/session/describer.h"

namespace taxoscope {

class Embedder;

/// Asks the questions of the classes' method. Each further level of HieC and HieT depends on earlier answers; their
/// groups are split by clustering the descriptions if there is an `embedder`, else along the tree.
[[nodiscard]] Result<> askAbout(const QList<Subject> &classes, Describer &describer, const Embedder *embedder);

} // namespace taxoscope
