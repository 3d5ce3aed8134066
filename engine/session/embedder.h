#pragma once

#include "engine/base/progress.h"
#include "engine/encoder/encoder.h"
#include "engine/session/encodedphoto.h"
#include "engine/session/lanes.h"
#include "engine/session/modelchoice.h"

#include <stop_token>

namespace taxoscope {

class Cache;

/// A model behind the cache: embeds photos and texts on all cores, and only those that it has not seen before.
/// Calls block, and threads may make them at once.
class Embedder
{
public:
    /// Called from any thread, once for each photo, with its place in the list.
    using PhotoCallback = std::function<void(std::size_t index, Result<EncodedPhoto> photo)>;

    /// Downloads the model if need be.
    [[nodiscard]] static Result<std::shared_ptr<const Embedder>> open(const ModelChoice &choice,
                                                                      const std::shared_ptr<Cache> &cache,
                                                                      const std::stop_token &stop,
                                                                      const ProgressCallback &downloadProgress);

    [[nodiscard]] const Encoder &encoder() const { return *m_encoder; }
    [[nodiscard]] Family family() const { return m_encoder->config().architecture.family; }

    /// Fails only if the model does; a photo that cannot be read goes to `deliver` with the reason.
    [[nodiscard]] Result<> embedPhotos(const QStringList &paths, Urgency urgency, const std::stop_token &stop,
                                       const PhotoCallback &deliver) const;

    /// Progress counts the texts that were not cached.
    [[nodiscard]] Result<std::vector<Embedding>> embedTexts(const QStringList &texts, const std::stop_token &stop,
                                                            const ProgressCallback &progress,
                                                            Urgency urgency = Urgency::Texts) const;

    /// Whether more than `count` of the texts are not in the cache.
    [[nodiscard]] bool lacksMoreThan(qsizetype count, const QStringList &texts) const;

    /// A sentence for each text that is too long for the model, which shows where it is cut.
    [[nodiscard]] QStringList describeCuts(const QStringList &texts) const;

private:
    Embedder() = default;

    [[nodiscard]] Result<> embedBatch(std::span<const QString> paths, const PhotoCallback &deliver) const;
    [[nodiscard]] QByteArray photoKey(const QString &path) const;
    [[nodiscard]] QByteArray textKey(const QString &text) const;

    std::unique_ptr<const Encoder> m_encoder;
    std::shared_ptr<Cache> m_cache;
    QByteArray m_keyPrefix;
    bool m_cachePhotos = true;
    bool m_onGpu = false;
};

} // namespace taxoscope
