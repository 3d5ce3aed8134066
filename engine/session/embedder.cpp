#include "engine/session/embedder.h"

#include "engine/image/photodecoder.h"
#include "engine/session/modelfinder.h"
#include "engine/store/cache.h"
#include "engine/store/hash.h"

#include <QDataStream>
#include <QFileInfo>
#include <QHash>
#include <QThread>

#include <atomic>
#include <ranges>

namespace taxoscope {
namespace {

/// Raise this when decoding, resizing, a tower or the cached form changes.
constexpr QByteArrayView pipelineVersion = "2";

// One photo already fills a CPU core's vector units, and keeps its working set in the core's cache.
constexpr std::size_t cpuPhotoBatch = 1;
constexpr std::size_t cpuTextBatch = 4;
constexpr std::size_t gpuPhotoBatch = 32;
constexpr std::size_t gpuTextBatch = 256;

QByteArrayView bytesOf(const Embedding &embedding)
{
    return std::as_bytes(std::span(embedding));
}

Embedding embeddingFrom(const QByteArray &bytes)
{
    Embedding embedding(static_cast<std::size_t>(bytes.size()) / sizeof(float));
    std::memcpy(embedding.data(), bytes.constData(), embedding.size() * sizeof(float));
    return embedding;
}

QByteArray serialize(const EncodedPhoto &photo)
{
    QByteArray bytes;
    const Coordinates place = photo.metadata.place.value_or(Coordinates());
    QDataStream stream(&bytes, QIODeviceBase::WriteOnly);
    stream << bytesOf(photo.embedding).toByteArray() << photo.warning << photo.metadata.captured
           << photo.metadata.place.has_value() << place.latitude << place.longitude;
    return bytes;
}

EncodedPhoto deserialize(const QByteArray &bytes)
{
    EncodedPhoto photo;
    QByteArray embedding;
    bool hasPlace = false;
    Coordinates place;
    QDataStream stream(bytes);
    stream >> embedding >> photo.warning >> photo.metadata.captured >> hasPlace >> place.latitude >> place.longitude;
    photo.embedding = embeddingFrom(embedding);
    if (hasPlace)
        photo.metadata.place = place;
    return photo;
}

} // namespace

Result<std::shared_ptr<const Embedder>> Embedder::open(const ModelChoice &choice, const std::shared_ptr<Cache> &cache,
                                                       const std::stop_token &stop,
                                                       const ProgressCallback &downloadProgress)
{
    const Result<Runtime> runtime = choice.runtime.resolved();
    if (!runtime)
        return failure(runtime.error());
    const Result<FoundModel> model = findModel(choice.name, *cache, stop, downloadProgress);
    if (!model)
        return failure(model.error());
    return Encoder::open(model->checkpoint, *runtime).transform([&](std::unique_ptr<const Encoder> encoder) {
        Embedder embedder;
        embedder.m_encoder = std::move(encoder);
        embedder.m_cache = cache;
        embedder.m_keyPrefix = runtime->description().toUtf8().append(pipelineVersion).append(model->fingerprint);
        embedder.m_cachePhotos = choice.cachePhotos;
        embedder.m_onGpu = runtime->device == Device::Cuda;
        return std::make_shared<const Embedder>(std::move(embedder));
    });
}

/// Empty for a photo that is not to be cached, or cannot be read.
QByteArray Embedder::photoKey(const QString &path) const
{
    if (!m_cachePhotos || QFileInfo(path).size() > mostPhotoBytes)
        return {};
    const QByteArray hash = m_cache->digestOf(path, "hash", [&] { return fileHash(path); });
    return hash.isEmpty() ? hash : m_keyPrefix + " photo " + hash;
}

QByteArray Embedder::textKey(const QString &text) const
{
    return m_keyPrefix + " text " + text.toUtf8();
}

Result<> Embedder::embedBatch(std::span<const QString> paths, const PhotoCallback &deliver) const
{
    struct Pending
    {
        std::size_t index;
        QByteArray key;
        EncodedPhoto photo;
    };
    // Reduced decoding stops well above the model's size, so that the antialiased resize still has the last word.
    const int shortSide = m_encoder->config().architecture.imageSize * 3;
    std::vector<Pending> pending;
    std::vector<QImage> pictures;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const QByteArray key = photoKey(paths[index]);
        if (const auto cached = key.isEmpty() ? std::nullopt : m_cache->find(key)) {
            deliver(index, deserialize(*cached));
            continue;
        }
        const Result<DecodedPhoto> decoded = decodePhoto(paths[index], shortSide);
        const Result<QImage> picture =
            decoded.and_then([&](const DecodedPhoto &photo) { return m_encoder->prepare(photo.picture); });
        if (!picture) {
            deliver(index, failure(picture.error()));
            continue;
        }
        pictures.push_back(*picture);
        // A file that is still being copied may no longer be the one that was hashed.
        pending.push_back({index, key == photoKey(paths[index]) ? key : "", {{}, decoded->metadata, decoded->warning}});
    }
    if (pictures.empty())
        return {};

    return m_encoder->encodePictures(pictures).transform([&](std::vector<Embedding> embeddings) {
        for (auto &&[item, embedding] : std::views::zip(pending, embeddings)) {
            item.photo.embedding = std::move(embedding);
            if (!item.key.isEmpty())
                m_cache->store(item.key, serialize(item.photo));
            deliver(item.index, std::move(item.photo));
        }
    });
}

Result<> Embedder::embedPhotos(const QStringList &paths, Urgency urgency, const std::stop_token &stop,
                               const PhotoCallback &deliver) const
{
    const std::span all(paths);
    const auto evenShare = std::max<std::size_t>(1, all.size() / static_cast<std::size_t>(QThread::idealThreadCount()));
    return runOnLanes(all.size(), std::min(evenShare, m_onGpu ? gpuPhotoBatch : cpuPhotoBatch), urgency, stop,
                      [&](std::size_t first, std::size_t size) {
                          return embedBatch(all.subspan(first, size),
                                            [&](std::size_t index, Result<EncodedPhoto> photo) {
                                                deliver(first + index, std::move(photo));
                                            });
                      });
}

Result<std::vector<Embedding>> Embedder::embedTexts(const QStringList &texts, const std::stop_token &stop,
                                                    const ProgressCallback &progress, Urgency urgency) const
{
    QHash<QString, Embedding> known;
    std::vector<QString> missing;
    for (const QString &text : texts) {
        if (known.contains(text))
            continue;
        const std::optional<QByteArray> cached = m_cache->find(textKey(text));
        known.insert(text, cached.transform(embeddingFrom).value_or(Embedding()));
        if (!cached)
            missing.push_back(text);
    }

    std::vector<Embedding> fresh(missing.size());
    std::atomic<qint64> done = 0;
    const auto encode = [&](std::size_t first, std::size_t size) {
        return m_encoder->encodeTexts(std::span(missing).subspan(first, size))
            .transform([&](std::vector<Embedding> batch) {
                for (std::size_t index = first; index < first + size; ++index) {
                    fresh[index] = std::move(batch[index - first]);
                    m_cache->store(textKey(missing[index]), bytesOf(fresh[index]));
                }
                progress(done += std::ssize(batch), std::ssize(missing));
            });
    };
    return runOnLanes(missing.size(), m_onGpu ? gpuTextBatch : cpuTextBatch, urgency, stop, encode).transform([&] {
        for (auto &&[text, embedding] : std::views::zip(missing, fresh))
            known[text] = std::move(embedding);
        return texts | std::views::transform([&](const QString &text) { return known.value(text); })
            | std::ranges::to<std::vector>();
    });
}

bool Embedder::lacksMoreThan(qsizetype count, const QStringList &texts) const
{
    return std::ranges::any_of(texts,
                               [&](const QString &text) { return !m_cache->find(textKey(text)) && --count < 0; });
}

QStringList Embedder::describeCuts(const QStringList &texts) const
{
    QStringList sentences;
    for (const QString &text : texts) {
        if (const std::optional<QString> kept = m_encoder->tokenizer().cut(text))
            sentences.append(Tr::tr("A text is too long for the model and was cut after “%1”.").arg(*kept));
    }
    return sentences;
}

} // namespace taxoscope
