#pragma once

#include "engine/base/embedding.h"
#include "engine/image/fingerprint.h"
#include "engine/image/metadata.h"
#include "engine/scoring/closerlook.h"

namespace taxoscope {

/// All that is kept of a photo, so that it need not be read again.
struct EncodedPhoto
{
    [[nodiscard]] Fingerprint fingerprint() const { return {content, metadata.capturedText()}; }

    Embedding embedding;
    PhotoMetadata metadata;
    QString warning;
    /// The hash of its file; empty where the cache is not used.
    QByteArray content = {};
};

/// The forms that the cache holds.
[[nodiscard]] QByteArray serialize(const Embedding &embedding);
[[nodiscard]] QByteArray serialize(const EncodedPhoto &photo);
[[nodiscard]] QByteArray serialize(const CloserLook &look);
[[nodiscard]] Embedding embeddingFrom(const QByteArray &bytes);
[[nodiscard]] EncodedPhoto photoFrom(const QByteArray &bytes);
[[nodiscard]] CloserLook closerLookFrom(const QByteArray &bytes);

} // namespace taxoscope
