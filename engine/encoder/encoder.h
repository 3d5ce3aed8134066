#pragma once

#include "engine/base/embedding.h"
#include "engine/encoder/checkpoint/checkpoint.h"
#include "engine/encoder/runtime.h"
#include "engine/encoder/tokenizers/tokenizer.h"

#include <QImage>

#include <span>

namespace taxoscope {

/// Turns pictures and texts into embeddings. Any number of threads may call it at once. Each tower is loaded on first
/// use, so a run that finds everything in the cache loads none.
class Encoder
{
public:
    /// `runtime` must be resolved.
    [[nodiscard]] static Result<std::unique_ptr<const Encoder>> open(const Checkpoint &checkpoint, Runtime runtime);
    virtual ~Encoder() = default;

    [[nodiscard]] virtual const ModelConfig &config() const = 0;
    [[nodiscard]] virtual const Tokenizer &tokenizer() const = 0;

    /// The factor from cosines to logits that the model was trained with.
    [[nodiscard]] virtual float logitScale() const = 0;

    /// Shrinks a picture to what `encodePictures` takes, so that a batch never holds whole photos.
    [[nodiscard]] virtual Result<QImage> prepare(const QImage &picture) const = 0;
    [[nodiscard]] virtual Result<std::vector<Embedding>> encodePictures(std::span<const QImage> prepared) const = 0;
    [[nodiscard]] virtual Result<std::vector<Embedding>> encodeTexts(std::span<const QString> texts) const = 0;
};

} // namespace taxoscope
