#pragma once

#include "engine/base/embedding.h"

#include <QRectF>

namespace taxoscope {

/// The part of a frame that is likeliest to hold an animal, a person or a vehicle.
struct CloserLook
{
    /// Below this presence a frame is blank, and below the next its subject is too faint to name.
    static constexpr float blankBelow = -2;
    static constexpr float faintBelow = -0.5F;
    static constexpr float clearAbove = 2;

    QRectF box;
    Embedding embedding;
    /// By how many logits that leads the scenery.
    float presence = 0;
};

} // namespace taxoscope
