#pragma once

#include "engine/scoring/judge.h"
#include "engine/session/classifierbuilder.h"
#include "engine/session/decision.h"

namespace taxoscope {

/// The photos whose class is known.
struct Teaching
{
    /// Those for a class count, if the method learns.
    Decisions decisions = {};
    /// Further photos, by path. They need not be open.
    QHash<QString, NodeKey> examples = {};
};

/// A judge with what it was made from, so that the next one need only read what is new.
struct BuiltJudge
{
    std::shared_ptr<const Judge> judge;
    BuiltClassifierPtr texts;
    /// Of the examples, by path; empty for one that cannot be used.
    QHash<QString, Embedding> subjects = {};
    QStringList warnings = {};
    /// The path and the leaf of each example.
    QList<std::pair<QString, std::size_t>> examples = {};
};

using BuiltJudgePtr = std::shared_ptr<const BuiltJudge>;

struct JudgeBuilder
{
    /// Further examples cost time, and add next to nothing. Each class gets its turn, with its latest first.
    static constexpr qsizetype mostExamples = 1500;

    /// Blocks. `earlier` must have been built with the same embedder, and comes back if it would not differ.
    [[nodiscard]] Result<BuiltJudgePtr> build(const MethodChoice &choice, const Teaching &teaching,
                                              const BuiltJudgePtr &earlier = nullptr) const;

    ClassifierBuilder texts;
    /// Counts the examples that are read.
    ProgressCallback progress = [](qint64, qint64) {};
    /// If set, and there is no earlier judge, it may get simpler ones meanwhile.
    std::function<void(BuiltJudgePtr)> takeProvisional = nullptr;
};

} // namespace taxoscope
