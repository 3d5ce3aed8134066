#pragma once

#include "engine/base/embedding.h"

#include <memory>
#include <span>

namespace taxoscope {

/// A photo whose class is known.
struct Example
{
    const Embedding *embedding = nullptr;
    /// Its place among the leaves.
    std::size_t leaf = 0;
    /// What the texts alone make of it.
    std::span<const float> logits;
};

/// What examples add to the logits of the texts, in closed form; docs/accuracy.md has the reasons. Immutable.
class Lesson
{
public:
    /// There must be at least one.
    explicit Lesson(std::span<const Example> examples);
    ~Lesson();

    /// Changes the `logits`, a row for each photo. Tells for each whether it looks like some example.
    std::vector<bool> apply(std::span<const Embedding *const> photos, std::span<float> logits) const;

private:
    struct Terms;
    std::unique_ptr<const Terms> m_terms;
};

} // namespace taxoscope
