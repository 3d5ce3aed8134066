#pragma once

#include "engine/evaluation/run.h"
#include "engine/session/judgebuilder.h"
#include "engine/session/photolist.h"

namespace taxoscope {

/// Tells what a session would answer with another method: with the same examples, closer looks and bursts, so that the
/// method alone makes the difference. It holds copies, so any thread may use it.
struct Rehearsal
{
    /// For the photos of that run, in their order. Blocks.
    [[nodiscard]] Result<std::vector<Outcome>> measure(const MethodChoice &choice, const Run &truth) const;

    JudgeBuilder builder;
    Teaching teaching;
    BuiltJudgePtr present;
    PhotoList photos;
    int candidateCount = 0;
};

} // namespace taxoscope
