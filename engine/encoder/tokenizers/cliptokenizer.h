#pragma once

#include "engine/encoder/tokenizers/tokenizer.h"

namespace taxoscope {

/// CLIP's byte-pair encoding, from a `tokenizer.json` or a `merges.txt`. The merges fix the vocabulary: the bytes, the
/// bytes that end a word, one entry for each merge, and the two marks.
[[nodiscard]] Result<TokenizerPtr> loadClipTokenizer(const QString &path, int contextLength, int vocabularySize,
                                                     TextCleaning cleaning);

} // namespace taxoscope
