#pragma once

#include "engine/base/result.h"
#include "engine/encoder/towers/architecture.h"

#include <array>

namespace taxoscope {

enum class Layout : std::uint8_t { Transformers, OpenClip };

/// How a model wants its pictures.
struct Preprocessing
{
    /// The short side is scaled to this, and the centre cut out. Zero squashes the picture to a square instead.
    int shortSide = 0;
    bool bicubic = true;
    /// Where the margin is odd, open_clip rounds its half to the even number and Transformers rounds it down.
    bool roundsCropToEven = false;
    std::array<float, 3> mean{0.48145466F, 0.4578275F, 0.40821073F};
    std::array<float, 3> deviation{0.26862954F, 0.26130258F, 0.27577711F};
};

struct ModelConfig
{
    Layout layout = Layout::Transformers;
    Architecture architecture;
    Preprocessing preprocessing;
};

/// A model whose files are all on disk.
struct Checkpoint
{
    ModelConfig config;
    QString weightsPath;
    QString tokenizerPath;
};

/// Reads `config.json` and the image processor's settings. Refuses what the towers would compute wrongly.
[[nodiscard]] Result<ModelConfig> readTransformersConfig(const QString &configPath, const QString &processorPath);

/// The same for `open_clip_config.json`.
[[nodiscard]] Result<ModelConfig> readOpenClipConfig(const QString &path);

} // namespace taxoscope
