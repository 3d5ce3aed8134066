#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/labelledrun.h"
#include "app/commands/table.h"
#include "engine/base/json.h"
#include "engine/hierarchy/frequencies.h"
#include "engine/store/hash.h"

#include <QtEndian>

#include <cmath>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// By the path below the folder, so that a photo keeps its shard when others come or the folder moves.
bool isInShard(const QString &relativePath, Shard shard)
{
    return qFromBigEndian<quint64>(contentHash(relativePath.toUtf8()).constData()) % shard.count == shard.index - 1;
}

struct Row
{
    QString path;
    std::shared_ptr<const EncodedPhoto> encoded;
    Prediction prediction;
};

std::vector<Row> rowsOf(const BatchRun &run)
{
    std::vector<Row> rows;
    for (const Photo *photo : run.photos()) {
        if (photo->prediction)
            rows.push_back({photo->path, photo->encoded, *photo->prediction});
    }
    return rows;
}

double rounded(double number)
{
    return std::round(number * 1e7) / 1e7;
}

OrderedJson nodeJson(const Hierarchy &hierarchy, ScoredNode scored)
{
    const Node &node = hierarchy.node(scored.node);
    OrderedJson json = {
        {"name", node.name}, {"probability", rounded(scored.probability)}, {"path", OrderedJson::array()}};
    for (const NodeId step : hierarchy.path(scored.node))
        json["path"].push_back(hierarchy.node(step).name);
    if (!node.scientificName.isEmpty())
        json["scientificName"] = node.scientificName;
    if (node.commonNames.contains(u"en"_s))
        json["commonName"] = node.commonNames.value(u"en"_s);
    return json;
}

QStringList photosJson(const Hierarchy &hierarchy, const std::vector<Row> &rows)
{
    QStringList photos;
    for (const auto &[path, encoded, prediction] : rows) {
        OrderedJson json = {{"file", path}, {"answer", nodeJson(hierarchy, prediction.answer)}};
        json["answer"]["isLeaf"] = hierarchy.node(prediction.answer.node).isLeaf();
        for (const ScoredNode &candidate : prediction.candidates)
            json["candidates"].push_back(nodeJson(hierarchy, candidate));
        const PhotoMetadata &metadata = encoded->metadata;
        json["captured"] = metadata.captured.isValid() ? OrderedJson(metadata.capturedText()) : OrderedJson();
        json["latitude"] = metadata.place ? OrderedJson(rounded(metadata.place->latitude)) : OrderedJson();
        json["longitude"] = metadata.place ? OrderedJson(rounded(metadata.place->longitude)) : OrderedJson();
        if (!encoded->warning.isEmpty())
            json["warning"] = encoded->warning;
        photos.append(toText(json));
    }
    return photos;
}

Table rowPerPhoto(const Hierarchy &hierarchy, const std::vector<Row> &rows, int top)
{
    Table table{
        u"file answer answer_common_name answer_scientific_name answer_probability answer_is_leaf"_s.split(u' ')};
    for (int rank = 1; rank <= std::min<qsizetype>(top, std::ssize(hierarchy.leaves())); ++rank)
        table.first() << u"candidate_%1"_s.arg(rank) << u"probability_%1"_s.arg(rank);
    table.first() << u"captured latitude longitude warning"_s.split(u' ');

    const auto decimal = [](double number) { return QString::number(number, 'f', 6); };
    for (const auto &[path, encoded, prediction] : rows) {
        const Node &answer = hierarchy.node(prediction.answer.node);
        QStringList row{path,
                        answer.name,
                        answer.commonNames.value(u"en"_s),
                        answer.scientificName,
                        decimal(prediction.answer.probability),
                        answer.isLeaf() ? u"true"_s : u"false"_s};
        // The root is certain and says nothing; a filter on probability must not keep it.
        if (prediction.answer.node == rootNode)
            std::fill(row.begin() + 1, row.end(), QString());
        for (const ScoredNode &candidate : prediction.candidates)
            row << hierarchy.node(candidate.node).name << decimal(candidate.probability);
        const std::optional<Coordinates> &place = encoded->metadata.place;
        row << encoded->metadata.capturedText() << (place ? decimal(place->latitude) : QString())
            << (place ? decimal(place->longitude) : QString()) << encoded->warning;
        table.append(row);
    }
    return table;
}

Table rowPerCandidate(const Hierarchy &hierarchy, const std::vector<Row> &rows)
{
    const auto percent = [](float probability) { return u"%1%"_s.arg(100. * probability, 5, 'f', 1); };
    Table table{{Tr::tr("File"), Tr::tr("Answer"), {}, Tr::tr("Candidates"), {}}};
    for (const auto &[path, encoded, prediction] : rows) {
        QStringList start{path, Tr::tr("not sure"), {}};
        if (prediction.answer.node != rootNode)
            start = {path, hierarchy.node(prediction.answer.node).displayName(),
                     percent(prediction.answer.probability)};
        for (const ScoredNode &candidate : prediction.candidates) {
            table.append(std::exchange(start, QStringList(start.size()))
                         << hierarchy.node(candidate.node).displayName() << percent(candidate.probability));
        }
    }
    return table;
}

void warnOfLatin(const Hierarchy &hierarchy, const MethodChoice &method)
{
    const auto count = std::ranges::count_if(hierarchy.leaves(), [&](NodeId leaf) {
        return hierarchy.node(leaf).hasOnlyLatin() && !isPlant(hierarchy, leaf);
    });
    if (count > 0 && method.nameStyle == NameStyle::Usual && !method.modelKnowsLineages)
        console::tell(Tr::tr("Classes with only a Latin name, which the model will often miss: %L1. “hierarchy lookup” "
                             "finds their common names.")
                          .arg(count));
}

} // namespace

Result<> identify(const Options &options)
{
    const Result<Setup> setup = Setup::load(options);
    if (!setup)
        return failure(setup.error());
    warnOfLatin(*setup->workspace.hierarchy, setup->options.model.fitting(setup->options.method));
    FoundPhotos found = findPhotos(options.paths);
    if (found.photos.empty() && found.skipped.empty() && options.shard.count > 1)
        return failure(Tr::tr("No photos were found there."));
    std::erase_if(found.photos, [&](const PhotoFile &photo) { return !isInShard(photo.relativePath, options.shard); });

    std::erase_if(found.skipped, [&](const SkippedFile &file) { return !isInShard(file.path, options.shard); });

    BatchRun run(setup->options, setup->workspace.hierarchy, found.paths(), found.skipped);
    return prepared(setup->options.method, *setup)
        .and_then([&](const MethodChoice &method) { return run.run(method); })
        .and_then([&] {
            const Hierarchy &tree = *setup->workspace.hierarchy;
            const std::vector<Row> rows = rowsOf(run);
            const auto text = [&] {
                return formatTable(options.format == Format::Csv ? rowPerPhoto(tree, rows, options.top)
                                                                 : rowPerCandidate(tree, rows),
                                   options.format);
            };
            return run.write(text, "photos", [&] { return photosJson(tree, rows); });
        });
}

} // namespace taxoscope
