#pragma once

#include "engine/base/result.h"
#include "engine/encoder/towers/architecture.h"

#include <memory>
#include <optional>
#include <vector>

namespace taxoscope {

/// Turns text into the ids that a text tower reads. Immutable, so threads may share it.
class Tokenizer
{
public:
    virtual ~Tokenizer() = default;

    /// The ids with their start and end marks, cut to the context length. The last one stands for the whole text.
    [[nodiscard]] std::vector<int> encode(const QString &text) const;

    /// The part of `text` that the model reads, if that is not all of it.
    [[nodiscard]] std::optional<QString> cut(const QString &text) const;

    /// How many tokens the model reads, marks aside.
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }

    /// Stops counting at one more than the capacity.
    [[nodiscard]] std::size_t count(const QString &text) const { return std::min(split(text).size(), m_capacity + 1); }

protected:
    /// `capacity` is the context length less the marks.
    explicit Tokenizer(int capacity)
        : m_capacity(static_cast<std::size_t>(capacity))
    {
    }

    /// May stop once it has more than `capacity` ids.
    [[nodiscard]] virtual std::vector<int> split(const QString &text) const = 0;
    virtual void addMarks(std::vector<int> &ids) const = 0;

private:
    std::size_t m_capacity;
};

using TokenizerPtr = std::unique_ptr<const Tokenizer>;

/// open_clip repairs typographic quotes and the like before it splits a text; Transformers does not.
enum class TextCleaning : std::uint8_t { Transformers, OpenClip };

[[nodiscard]] QString clean(const QString &text, TextCleaning cleaning);

/// A prompt as this family of models reads it best.
[[nodiscard]] QString fitToTokenizer(QString text, Family family);

} // namespace taxoscope
