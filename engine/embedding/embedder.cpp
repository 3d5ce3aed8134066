#include "engine/embedding/embedder.h"

#include "engine/base/hash.h"
#include "engine/embedding/modelfinder.h"
#include "engine/image/cutout.h"
#include "engine/image/photodecoder.h"
#include "engine/image/photoformat.h"

#include <QFileInfo>
#include <QHash>
#include <QThread>

#include <atomic>
#include <ranges>

namespace taxoscope {
namespace {

/// Raise these when decoding, resizing, a tower or the cached form changes by more than rounding, and when the search
/// for a subject does.
constexpr QByteArrayView pipelineVersion = "2";
constexpr QByteArrayView searchVersion = "1";

// One photo already fills a CPU core's vector units, and keeps its working set in the core's cache.
constexpr std::size_t cpuPhotoBatch = 1;
constexpr std::size_t cpuTextBatch = 4;
constexpr std::size_t gpuPhotoBatch = 32;
constexpr std::size_t gpuTextBatch = 256;

/// The frames in which something is there outweigh the rest. Only those like the clearest count, since the mean of two
/// species can look like a third.
void takeFrames(EncodedPhoto &video, std::span<const Embedding> frames, const Everyday &everyday)
{
    constexpr float leastLikeness = 0.82F;
    std::vector<std::tuple<float, int, const Embedding *>> ranked;
    for (const auto &[frame, number] : std::views::zip(frames, video.metadata.frames))
        ranked.emplace_back(1 / (1 + std::exp(-everyday.glanceAt(std::array{&frame}).front().presence())), number,
                            &frame);
    std::ranges::sort(ranked, std::greater());
    std::vector<Embedding> weighted;
    for (const auto &[weight, number, frame] : ranked) {
        if (dot(*frame, *std::get<2>(ranked.front())) >= leastLikeness)
            weighted.push_back(scaled(*frame, weight));
    }
    video.embedding = normalized(meanOf(weighted));
    video.metadata.frames = std::views::values(ranked) | std::ranges::to<QList<int>>();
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
    if (!choice.carrier.isEmpty())
        cache->takeOver(choice.carrier);
    return Encoder::open(model->checkpoint, *runtime).transform([&](std::unique_ptr<const Encoder> encoder) {
        const std::shared_ptr<Embedder> embedder(new Embedder);
        embedder->m_encoder = std::move(encoder);
        embedder->m_cache = cache;
        embedder->m_choice = choice;
        embedder->m_runtimeKey = runtime->description().toUtf8();
        embedder->m_modelKey = pipelineVersion.toByteArray() + model->fingerprint;
        embedder->m_onGpu = runtime->device == Device::Cuda;
        return std::shared_ptr<const Embedder>(embedder);
    });
}

/// Empty for a photo that is not to be cached, or cannot be read.
QByteArray Embedder::contentOf(const QString &path) const
{
    const QString file = Cutout::of(path).file;
    if (!m_choice.cachePhotos || QFileInfo(file).size() > mostPhotoBytes)
        return {};
    return m_cache->digestOf(file, "hash", [&] { return fileHash(file); });
}

QByteArray Embedder::photoKey(const QString &path, const QByteArray &content) const
{
    const Cutout cutout = Cutout::of(path);
    return m_modelKey + " photo " + content + Cutout{{}, cutout.box}.path().toLatin1()
        + (hasVideoExtension(cutout.file) ? " frames " + QByteArray::number(videoFrames()) : QByteArray());
}

QByteArray Embedder::closerKey(const EncodedPhoto &photo, const QByteArray &context) const
{
    return m_modelKey + " closer " + searchVersion + QByteArray::number(photo.metadata.frames.size()) + photo.content
        + context;
}

QByteArray Embedder::textKey(const QString &text) const
{
    return m_runtimeKey + m_modelKey + " text " + text.toUtf8();
}

std::optional<CloserLook> Embedder::recallCloserLook(const EncodedPhoto &photo, const QByteArray &context) const
{
    if (photo.content.isEmpty())
        return std::nullopt;
    return m_cache->find(m_runtimeKey + closerKey(photo, context))
        .or_else([&] { return findCarried(closerKey(photo, {})); })
        .transform(closerLookFrom);
}

void Embedder::rememberCloserLook(const EncodedPhoto &photo, const QByteArray &context, const CloserLook &look) const
{
    if (photo.content.isEmpty())
        return;
    for (const QByteArray &key : {closerKey(photo, context), closerKey(photo, {})})
        m_cache->store(m_runtimeKey + key, serialize(look));
}

/// What a project carries may come from another device, so its keys name none.
std::optional<QByteArray> Embedder::findCarried(const QByteArray &key) const
{
    return m_choice.carrier.isEmpty() ? std::nullopt : m_cache->find(key);
}

QList<CacheEntry> Embedder::toCarry(const QString &path, const EncodedPhoto &photo, const CloserLook *look) const
{
    QList<CacheEntry> entries{CacheEntry::of(photoKey(path, photo.content), serialize(photo))};
    if (look)
        entries.append(CacheEntry::of(closerKey(photo, {}), serialize(*look)));
    return photo.content.isEmpty() ? QList<CacheEntry>() : entries;
}

/// Gives a photo without its embedding, and adds its frames to `pictures`.
Result<EncodedPhoto> Embedder::read(const QString &path, std::vector<QImage> &pictures) const
{
    // Reduced decoding stops well above the model's size, so that the antialiased resize still has the last word.
    const int shortSide = m_encoder->config().architecture.imageSize * 3;
    const auto frames = decodeFrames(path, shortSide, hasVideoExtension(path) ? videoFrames() : 1);
    if (!frames)
        return failure(frames.error());
    EncodedPhoto photo{{}, frames->front().metadata, frames->front().warning};
    photo.metadata.frames.clear();
    std::vector<QImage> prepared;
    for (const DecodedPhoto &frame : *frames) {
        const Result<QImage> picture = m_encoder->prepare(frame.picture);
        if (!picture)
            return failure(picture.error());
        prepared.push_back(*picture);
        photo.metadata.frames += frame.metadata.frames;
    }
    pictures.append_range(prepared);
    return photo;
}

Result<> Embedder::embedBatch(std::span<const QString> paths, const Everyday *words, const PhotoCallback &deliver) const
{
    std::vector<std::pair<std::size_t, EncodedPhoto>> pending;
    std::vector<QImage> pictures;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const QByteArray content = contentOf(paths[index]);
        const QByteArray key = photoKey(paths[index], content);
        const auto cached = content.isEmpty()
            ? std::nullopt
            : m_cache->find(m_runtimeKey + key).or_else([&] { return findCarried(key); });
        Result<EncodedPhoto> photo = cached ? photoFrom(*cached) : read(paths[index], pictures);
        // A file that is still being copied may no longer be the one that was hashed.
        if (photo && (cached || content == contentOf(paths[index])))
            photo->content = content;
        if (photo && !cached)
            pending.emplace_back(index, *std::move(photo));
        else
            deliver(index, std::move(photo));
    }
    if (pictures.empty())
        return {};

    return m_encoder->encodePictures(pictures).transform([&](std::span<const Embedding> embeddings) {
        for (auto &[index, photo] : pending) {
            const auto count = static_cast<std::size_t>(std::max<qsizetype>(1, photo.metadata.frames.size()));
            if (count > 1)
                takeFrames(photo, embeddings.first(count), *words);
            else
                photo.embedding = embeddings.front();
            embeddings = embeddings.subspan(count);
            if (!photo.content.isEmpty())
                m_cache->store(m_runtimeKey + photoKey(paths[index], photo.content), serialize(photo));
            deliver(index, std::move(photo));
        }
    });
}

std::size_t Embedder::pictureBatch(std::size_t count) const
{
    const auto evenShare = std::max<std::size_t>(1, count / static_cast<std::size_t>(QThread::idealThreadCount()));
    return std::min(evenShare, m_onGpu ? gpuPhotoBatch : cpuPhotoBatch);
}

Result<> Embedder::embedPhotos(const QStringList &paths, Urgency urgency, const std::stop_token &stop,
                               const PhotoCallback &deliver) const
{
    const std::span all(paths);
    return (std::ranges::any_of(paths, hasVideoExtension) ? everyday(stop) : nullptr)
        .and_then([&](const std::shared_ptr<const Everyday> &words) {
            return runOnLanes(all.size(), pictureBatch(all.size()), urgency, stop,
                              [&](std::size_t first, std::size_t size) {
                                  return embedBatch(all.subspan(first, size), words.get(),
                                                    [&](std::size_t index, Result<EncodedPhoto> photo) {
                                                        deliver(first + index, std::move(photo));
                                                    });
                              });
        });
}

Result<std::vector<Embedding>> Embedder::embedPictures(std::size_t count,
                                                       const std::function<QImage(std::size_t)> &pictureAt,
                                                       Urgency urgency, const std::stop_token &stop) const
{
    std::vector<Embedding> embeddings(count);
    const auto encode = [&](std::size_t first, std::size_t size) -> Result<> {
        std::vector<QImage> pictures;
        for (std::size_t index = first; index < first + size; ++index) {
            const Result<QImage> prepared = m_encoder->prepare(pictureAt(index));
            if (!prepared)
                return failure(prepared.error());
            pictures.push_back(*prepared);
        }
        return m_encoder->encodePictures(pictures).transform(
            [&](std::vector<Embedding> batch) { std::ranges::move(batch, &embeddings[first]); });
    };
    return runOnLanes(count, pictureBatch(count), urgency, stop, encode).transform([&] {
        return std::move(embeddings);
    });
}

Result<std::shared_ptr<const Everyday>> Embedder::everyday(const std::stop_token &stop,
                                                           const ProgressCallback &progress) const
{
    const std::scoped_lock lock(m_everydayMutex);
    if (m_everyday)
        return m_everyday;
    return embedTexts(Everyday::texts(), stop, progress).transform([&](const std::vector<Embedding> &embeddings) {
        return m_everyday = std::make_shared<const Everyday>(embeddings, m_encoder->logitScale());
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
                    m_cache->store(textKey(missing[index]), serialize(fresh[index]));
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

QStringList Embedder::fitted(QStringList prompts) const
{
    for (QString &prompt : prompts)
        prompt = fitToTokenizer(prompt, family());
    return prompts;
}

Result<std::vector<Embedding>> Embedder::embedPrompts(const QStringList &texts, const std::stop_token &stop,
                                                      const ProgressCallback &progress, Urgency urgency) const
{
    return embedTexts(fitted(texts), stop, progress, urgency);
}

Result<Embedding> Embedder::embedQuery(const QString &text, const std::stop_token &stop) const
{
    return embedPrompts({text}, stop).transform([](const std::vector<Embedding> &one) { return one.front(); });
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
