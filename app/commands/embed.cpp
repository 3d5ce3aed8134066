#include "app/commands/batchrun.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/base/files.h"
#include "engine/session/embedder.h"
#include "engine/store/cache.h"
#include "engine/store/npy.h"

#include <QRegularExpression>

#include <atomic>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

ProgressCallback showing(Activity::Kind kind)
{
    return [kind](qint64 done, qint64 total) { console::showActivity({kind, done, total}); };
}

Result<std::shared_ptr<const Embedder>> openEmbedder(const ModelChoice &model)
{
    return console::announce(model).and_then([&](Runtime) {
        return Embedder::open(model, std::make_shared<Cache>(Cache::defaultPath(), console::tell), {},
                              showing(Activity::Kind::Downloading));
    });
}

Result<> embedTexts(const Options &options)
{
    const Result<QString> content = readTextFile(options.texts);
    if (!content)
        return failure(content.error());
    QStringList texts = content->split(QRegularExpression(uR"(\r\n?|\n)"_s));
    if (texts.last().isEmpty())
        texts.removeLast();
    if (texts.isEmpty())
        return failure(Tr::tr("%1 is empty; put one text on each line.").arg(options.texts));

    return openEmbedder(options.model)
        .and_then([&](const std::shared_ptr<const Embedder> &embedder) {
            std::ranges::for_each(embedder->describeCuts(texts), console::tell);
            return embedder->embedTexts(texts, {}, showing(Activity::Kind::EncodingTexts));
        })
        .and_then([&](const std::vector<Embedding> &rows) { return writeFile(options.output, formatNpy(rows)); });
}

Result<std::vector<Result<EncodedPhoto>>> encodeAll(const ModelChoice &model, const QStringList &paths)
{
    std::vector<Result<EncodedPhoto>> photos(static_cast<std::size_t>(paths.size()));
    std::atomic<qint64> done = 0;
    return openEmbedder(model)
        .and_then([&](const std::shared_ptr<const Embedder> &embedder) {
            return embedder->embedPhotos(paths, {}, [&](std::size_t index, Result<EncodedPhoto> photo) {
                photos[index] = std::move(photo);
                console::showActivity({Activity::Kind::Identifying, ++done, paths.size()});
            });
        })
        .transform([&] { return std::move(photos); });
}

/// Lists the files on standard output, row by row, since a skipped photo has no row.
Result<> embedPhotos(const Options &options)
{
    const FoundPhotos found = findPhotos(options.paths);
    console::tellSkipped(found.skipped);
    if (found.photos.empty())
        return noPhotoRead(!found.skipped.empty());
    auto photos = encodeAll(options.model, found.paths());
    if (!photos)
        return failure(photos.error());

    std::vector<Embedding> rows;
    QString listing;
    for (auto &&[file, photo] : std::views::zip(found.photos, *photos)) {
        if (photo) {
            console::tellAbout(file.path, photo->warning);
            rows.push_back(std::move(photo->embedding));
            listing += console::printable(file.path) + u'\n';
        } else {
            console::tellSkipped({{file.path, photo.error()}});
        }
    }
    if (rows.empty())
        return noPhotoRead(true);
    return writeFile(options.output, formatNpy(rows)).and_then([&] { return console::writeResults(listing); });
}

} // namespace

Result<> embed(const Options &options)
{
    const Result<> outcome = options.paths.isEmpty() ? embedTexts(options) : embedPhotos(options);
    console::showActivity({});
    return outcome;
}

} // namespace taxoscope
