#pragma once

#include "engine/describing/describer.h"
#include "engine/prompts/method.h"

namespace taxoscope {

class Embedder;

/// Asks the questions of the classes' method, and concludes. Each further level of HieC and HieT depends on earlier
/// answers. Their groups are split along the tree, or by clustering the descriptions, for which alone it opens a model.
[[nodiscard]] Result<> askAbout(const QList<Subject> &classes, Describer &describer,
                                const std::function<Result<std::shared_ptr<const Embedder>>()> &openEmbedder);

} // namespace taxoscope
