#pragma once

#include "engine/embedding/embedder.h"
#include "engine/prompts/method.h"
#include "engine/scoring/classifier.h"

#include <variant>

namespace taxoscope {

/// How the embeddings of a class's texts become its vectors.
using Combination = std::variant<Ensemble, Blend>;

/// A classifier with what it was made from, so that the next one need only encode the classes that differ.
struct BuiltClassifier
{
    std::shared_ptr<const Classifier> classifier;
    QStringList warnings;
    Combination combination;
    QList<Prompts> prompts;      // by leaf
    QList<ClassVectors> vectors; // by leaf
};

using BuiltClassifierPtr = std::shared_ptr<const BuiltClassifier>;

/// Turns the prompts of each leaf into its vectors.
struct ClassifierBuilder
{
    /// Blocks. `earlier` must have been built with the same embedder.
    [[nodiscard]] Result<BuiltClassifierPtr> build(const MethodChoice &choice,
                                                   const BuiltClassifierPtr &earlier = nullptr) const;

    HierarchyPtr hierarchy;
    std::shared_ptr<const Embedder> embedder;
    std::stop_token stop = {};
    ProgressCallback progress = [](qint64, qint64) {};
    /// If set, and many descriptions are new, they make way for photos, and this gets a classifier of names alone
    /// unless there is an earlier one.
    std::function<void(BuiltClassifierPtr)> takeProvisional = nullptr;
};

} // namespace taxoscope
