#pragma once

#include "engine/base/progress.h"
#include "engine/embedding/encodedphoto.h"
#include "engine/embedding/lanes.h"
#include "engine/embedding/modelchoice.h"
#include "engine/encoder/encoder.h"
#include "engine/scoring/everyday.h"
#include "engine/store/cache.h"

#include <stop_token>

namespace taxoscope {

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

    [[nodiscard]] int videoFrames() const { return m_choice.videoFrames; }

    /// Fails only if the model does; a photo that cannot be read goes to `deliver` with the reason.
    [[nodiscard]] Result<> embedPhotos(const QStringList &paths, Urgency urgency, const std::stop_token &stop,
                                       const PhotoCallback &deliver) const;

    /// These are not cached. Any thread may be asked for a picture.
    [[nodiscard]] Result<std::vector<Embedding>> embedPictures(std::size_t count,
                                                               const std::function<QImage(std::size_t)> &pictureAt,
                                                               Urgency urgency, const std::stop_token &stop) const;

    /// `context` stands for the other frames that it depends on. Without one, any of this photo will do.
    [[nodiscard]] std::optional<CloserLook> recallCloserLook(const EncodedPhoto &photo,
                                                             const QByteArray &context = {}) const;
    void rememberCloserLook(const EncodedPhoto &photo, const QByteArray &context, const CloserLook &look) const;
    /// For a project to take to another machine.
    [[nodiscard]] QList<CacheEntry> toCarry(const QString &path, const EncodedPhoto &photo,
                                            const CloserLook *look) const;

    [[nodiscard]] Result<std::shared_ptr<const Everyday>>
    everyday(const std::stop_token &stop, const ProgressCallback &progress = [](qint64, qint64) {}) const;

    /// Progress counts the texts that were not cached.
    [[nodiscard]] Result<std::vector<Embedding>> embedTexts(const QStringList &texts, const std::stop_token &stop,
                                                            const ProgressCallback &progress,
                                                            Urgency urgency = Urgency::Texts) const;

    /// The same, once each is put into the form that the model was trained on.
    [[nodiscard]] Result<std::vector<Embedding>> embedPrompts(
        const QStringList &texts, const std::stop_token &stop, const ProgressCallback &progress = [](qint64, qint64) {},
        Urgency urgency = Urgency::Texts) const;
    [[nodiscard]] QStringList fitted(QStringList prompts) const;

    /// For a text that someone has typed.
    [[nodiscard]] Result<Embedding> embedQuery(const QString &text, const std::stop_token &stop) const;

    /// Whether more than `count` of the texts are not in the cache.
    [[nodiscard]] bool lacksMoreThan(qsizetype count, const QStringList &texts) const;

    /// A sentence for each text that is too long for the model, which shows where it is cut.
    [[nodiscard]] QStringList describeCuts(const QStringList &texts) const;

private:
    Embedder() = default;

    [[nodiscard]] Result<> embedBatch(std::span<const QString> paths, const Everyday *words,
                                      const PhotoCallback &deliver) const;
    [[nodiscard]] Result<EncodedPhoto> read(const QString &path, std::vector<QImage> &pictures) const;
    [[nodiscard]] std::size_t pictureBatch(std::size_t count) const;
    [[nodiscard]] QByteArray contentOf(const QString &path) const;
    [[nodiscard]] std::optional<QByteArray> findCarried(const QByteArray &key) const;
    [[nodiscard]] QByteArray photoKey(const QString &path, const QByteArray &content) const;
    [[nodiscard]] QByteArray closerKey(const EncodedPhoto &photo, const QByteArray &context) const;
    [[nodiscard]] QByteArray textKey(const QString &text) const;

    std::unique_ptr<const Encoder> m_encoder;
    std::shared_ptr<Cache> m_cache;
    ModelChoice m_choice;
    QByteArray m_runtimeKey;
    QByteArray m_modelKey;
    bool m_onGpu = false;
    mutable std::mutex m_everydayMutex;
    mutable std::shared_ptr<const Everyday> m_everyday;
};

} // namespace taxoscope
