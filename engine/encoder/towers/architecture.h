#pragma once

#include <cstdint>

namespace taxoscope {

enum class Family : std::uint8_t { Clip, Siglip };

enum class Activation : std::uint8_t { None, Gelu, GeluTanh, QuickGelu };

struct TransformerShape
{
    int layers = 0;
    int width = 0;
    int heads = 0;
    int mlpWidth = 0;
    Activation activation = Activation::Gelu;
    float normEpsilon = 0;
};

/// All that the two towers need to know besides their weights.
struct Architecture
{
    Family family = Family::Clip;
    TransformerShape vision;
    TransformerShape text;
    int imageSize = 0;
    int patchSize = 0;
    int contextLength = 0;
    int vocabularySize = 0;
    int embeddingSize = 0;
};

} // namespace taxoscope
