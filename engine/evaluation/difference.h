#pragma once

#include "engine/evaluation/run.h"

namespace taxoscope {

/// Two runs on the photos that both have.
struct Difference
{
    [[nodiscard]] static Difference between(const Run &before, const Run &after);
    [[nodiscard]] static bool fixes(Outcome before, Outcome after) { return after.isRight() && !before.isRight(); }

    /// Says whether top-1 and HD@1 differ by more than noise.
    [[nodiscard]] QString verdict() const;

    int photos = 0; // none across hierarchies
    bool coversAll = true;
    int fixed = 0;
    int broken = 0;
    /// McNemar's exact test of those two counts.
    double pValue = 1;
    Estimate hd1Change;
};

} // namespace taxoscope
