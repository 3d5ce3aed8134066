#pragma once

#include "engine/evaluation/metrics.h"
#include "engine/session/classifierbuilder.h"

namespace taxoscope {

struct LabelledPhoto
{
    std::shared_ptr<const EncodedPhoto> encoded;
    NodeId truth = noNode;
};

/// Chooses a method's weights on labelled photos, by its texts alone. Calls block.
struct Tuner
{
    struct Tuning
    {
        MethodChoice choice;
        /// Says what was chosen, and why.
        QString report;
    };

    [[nodiscard]] static bool canTune(const MethodChoice &choice);

    /// In the order of the photos.
    [[nodiscard]] Result<std::vector<Outcome>> measure(const MethodChoice &choice) const;

    /// Chooses the blend of `auto` by cross-validation, or λ as the paper does, and marks the choice as tuned.
    [[nodiscard]] Result<Tuning> tune(const MethodChoice &choice) const;

    ClassifierBuilder builder;
    QStringList paths;
    std::vector<LabelledPhoto> photos; // for those
};

} // namespace taxoscope
