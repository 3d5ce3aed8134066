#pragma once

#include "engine/encoder/tokenizers/tokenizer.h"

namespace taxoscope {

/// SentencePiece on lower-case text without punctuation, padded to the full context.
[[nodiscard]] Result<TokenizerPtr> loadSiglipTokenizer(const QString &path, int contextLength, TextCleaning cleaning);

} // namespace taxoscope
