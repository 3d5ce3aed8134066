#pragma once

#include "engine/hierarchy/hierarchy.h"

namespace taxoscope {

struct ScoredNode
{
    NodeId node = noNode;
    float probability = 0;
};

enum class Verdict : std::uint8_t {
    /// It shows something that the hierarchy may hold.
    Found,
    /// Something may be there, but too little of it to name.
    Faint,
    Blank,
    /// None of these.
    Outside
};

struct Prediction
{
    /// The best leaves, best first, whatever the verdict.
    std::vector<ScoredNode> candidates;
    /// The deepest node above the best leaf that is probable enough. It is the root where none is or the subject is
    /// faint, and `noNode` for none of these, or for a blank frame unless a class stands for those.
    ScoredNode answer;
    /// A leaf outside the checklist that would win clearly without it.
    ScoredNode unlisted = {};
    /// The logarithm of the softmax's denominator.
    float logTotal = 0;
    /// How far its probabilities can be off, after edits that were too slight to score it again.
    float drift = 0;
    Verdict verdict = Verdict::Found;
    /// Its probabilities are tempered for that.
    bool isColourless = false;
    /// No subject stands out in the whole frame.
    bool wantsCloserLook = false;
    /// It is about the box of the photo's closer look.
    bool isOfCloserLook = false;
    /// The photos whose evidence it combines, as the mean of their embeddings; null for one on its own.
    std::shared_ptr<const std::vector<float>> pooled = nullptr;
    int pooledCount = 1;
    /// The leaf that a person has given another of them.
    NodeId vouched = noNode;
    /// The group that a person has given another photo of its subject, and to which `answer` gives way.
    ScoredNode deferred = {};
};

/// By node: a leaf's probability, or the sum of those below.
using NodeProbabilities = std::vector<float>;

} // namespace taxoscope
