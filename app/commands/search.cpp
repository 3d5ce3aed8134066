#include "app/commands/batchrun.h"
#include "app/commands/commands.h"
#include "app/commands/table.h"
#include "engine/survey/photoquery.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Result<Embedding> embeddingOfQuery(const Options &options, const Embedder &embedder)
{
    if (options.like.isEmpty())
        return embedder.embedQuery(options.query, {});
    Result<Embedding> embedding;
    const auto take = [&](std::size_t, const Result<EncodedPhoto> &photo) {
        embedding = photo.transform([](const EncodedPhoto &encoded) { return encoded.embedding; })
                        .transform_error([&](const QString &reason) { return options.like + u": "_s + reason; });
    };
    return embedder.embedPhotos({options.like}, Urgency::CurrentPhoto, {}, take).and_then([&] { return embedding; });
}

} // namespace

Result<> search(const Options &options)
{
    const FoundPhotos found = findPhotos(options.paths);
    BatchRun run(options, {found.paths(), found.skipped});
    return run.run({})
        .and_then([&]() -> Result<Embedding> {
            return run.photos().empty() ? run.noPhotoRead() : embeddingOfQuery(options, *run.session().embedder());
        })
        .and_then([&](const Embedding &likeness) {
            Rows rows({u"file"_s, u"similarity"_s});
            for (const int index : PhotoQuery{.likeness = likeness}.run(run.session().list(), {}).mid(0, options.top)) {
                if (const Photo &photo = run.session().photo(index); photo.encoded)
                    rows.add({photo.path, dot(likeness, photo.subject())});
            }
            return run.write(rows, "photos");
        });
}

} // namespace taxoscope
