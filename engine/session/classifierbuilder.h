#pragma once

#include "engine/prompts/methodchoice.h"
#include "engine/scoring/classifier.h"
#include "engine/session/embedder.h"

namespace taxoscope {

struct BuiltClassifier
{
    std::shared_ptr<const Classifier> classifier;
    QStringList warnings;
};

/// Embeds each leaf's prompts and averages them. Blocks.
[[nodiscard]] Result<BuiltClassifier> buildClassifier(const HierarchyPtr &hierarchy, const MethodChoice &choice,
                                                      const Embedder &embedder, const std::stop_token &stop,
                                                      const ProgressCallback &progress);

} // namespace taxoscope
