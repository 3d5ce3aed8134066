#include "app/commands/batchrun.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/base/files.h"
#include "engine/embedding/embedder.h"
#include "engine/store/npy.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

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
    if (const auto blank = texts.indexOf(QRegularExpression(uR"(\s*)"_s)); blank >= 0)
        console::tellAbout(options.texts, Tr::tr("Line %1 is blank, and gets a row like any other.").arg(blank + 1));

    return console::openEmbedder(options.model)
        .and_then([&](const std::shared_ptr<const Embedder> &embedder) {
            std::ranges::for_each(embedder->describeCuts(texts), console::tell);
            return embedder->embedTexts(texts, {}, console::showing(Activity::Kind::EncodingTexts));
        })
        .and_then([&](const std::vector<Embedding> &rows) { return writeFile(options.output, formatNpy(rows)); });
}

/// Lists the files on standard output, row by row, since a skipped photo has no row.
Result<> embedPhotos(const Options &options)
{
    const FoundPhotos found = findPhotos(options.paths);
    BatchRun run(options, {found.paths(), found.skipped});
    return run.run({}).and_then([&]() -> Result<> {
        if (run.photos().empty())
            return run.noPhotoRead();
        std::vector<Embedding> rows;
        QString listing;
        for (const Photo *photo : run.photos()) {
            rows.push_back(photo->encoded->embedding);
            listing += console::printable(photo->path) + u'\n';
        }
        return writeFile(options.output, formatNpy(rows)).and_then([&] { return console::writeResults(listing); });
    });
}

} // namespace

Result<> embed(const Options &options)
{
    const Result<> outcome = options.paths.isEmpty() ? embedTexts(options) : embedPhotos(options);
    console::showActivity({});
    return outcome;
}

} // namespace taxoscope
