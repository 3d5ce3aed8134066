#include "app/commands/answers.h"

#include "engine/base/json.h"
#include "engine/image/cutout.h"
#include "engine/survey/record.h"

#include <cmath>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

struct Row
{
    const Photo *photo;
    const Prediction *prediction;
    Cutout cutout;
    Finding finding;
};

std::vector<Row> rowsOf(const Session &session)
{
    std::vector<Row> rows;
    for (const Photo &photo : session.photos()) {
        if (const std::optional<Prediction> &prediction = photo.prediction)
            rows.push_back({&photo, &*prediction, Cutout::of(photo.path),
                            Record::answerOf(photo, session.hierarchy().get()).finding});
    }
    std::ranges::stable_sort(rows, {}, [](const Row &row) -> const QString & { return row.cutout.file; });
    return rows;
}

double rounded(double number)
{
    return std::round(number * 1e7) / 1e7;
}

OrderedJson nodeJson(const Hierarchy &hierarchy, ScoredNode scored)
{
    if (scored.node == noNode)
        return nullptr;
    const Node &node = hierarchy.node(scored.node);
    OrderedJson json = {
        {"name", node.name}, {"probability", rounded(scored.probability)}, {"path", OrderedJson::array()}};
    for (const NodeId step : hierarchy.path(scored.node))
        json["path"].push_back(hierarchy.node(step).name);
    if (!node.scientificName.isEmpty())
        json["scientificName"] = node.scientificName;
    if (node.commonNames.contains(u"en"_s))
        json["commonName"] = node.commonNames.value(u"en"_s);
    if (node.isUnlisted)
        json["onChecklist"] = false;
    return json;
}

OrderedJson subjectJson(const Hierarchy &hierarchy, const Row &row)
{
    const Prediction &prediction = *row.prediction;
    OrderedJson json = {{"answer", nodeJson(hierarchy, prediction.answer)}, {"finding", keyOf(row.finding)}};
    if (prediction.answer.node != noNode)
        json["answer"]["isLeaf"] = hierarchy.node(prediction.answer.node).isLeaf();
    for (const ScoredNode &candidate : prediction.candidates)
        json["candidates"].push_back(nodeJson(hierarchy, candidate));
    if (prediction.unlisted.node != noNode)
        json["offChecklist"] = nodeJson(hierarchy, prediction.unlisted);
    if (const QRectF box = row.photo->subjectBox(); box != Cutout::whole)
        json["box"] = {rounded(box.x()), rounded(box.y()), rounded(box.width()), rounded(box.height())};
    if (prediction.pooled)
        json["combined"] = prediction.pooledCount;
    return json;
}

QString decimal(double number)
{
    return QString::number(number, 'f', 6);
}

QString boxText(const QRectF &box)
{
    if (box == Cutout::whole)
        return {};
    return u"%1 %2 %3 %4"_s.arg(box.x(), 0, 'f', 3)
        .arg(box.y(), 0, 'f', 3)
        .arg(box.width(), 0, 'f', 3)
        .arg(box.height(), 0, 'f', 3);
}

} // namespace

QStringList answersAsJson(const Session &session)
{
    const Hierarchy &hierarchy = *session.hierarchy();
    const std::vector<Row> rows = rowsOf(session);
    QStringList photos;
    for (const auto ofFile : rows | std::views::chunk_by([](const Row &left, const Row &right) {
                                 return left.cutout.file == right.cutout.file;
                             })) {
        const Row &main = *std::ranges::min_element(ofFile, {}, &Row::finding);
        OrderedJson json = {{"file", main.cutout.file}};
        json.update(subjectJson(hierarchy, main));
        for (const Row &row : ofFile) {
            if (row.photo->isBox)
                json["boxes"].push_back(subjectJson(hierarchy, row));
        }
        const EncodedPhoto &encoded = *main.photo->encoded;
        const PhotoMetadata &metadata = encoded.metadata;
        json["captured"] = metadata.captured.isValid() ? OrderedJson(metadata.capturedText()) : OrderedJson();
        json["latitude"] = metadata.place ? OrderedJson(rounded(metadata.place->latitude)) : OrderedJson();
        json["longitude"] = metadata.place ? OrderedJson(rounded(metadata.place->longitude)) : OrderedJson();
        if (!encoded.warning.isEmpty())
            json["warning"] = encoded.warning;
        photos.append(toText(json));
    }
    return photos;
}

Table answersForSpreadsheets(const Session &session, int top)
{
    const Hierarchy &hierarchy = *session.hierarchy();
    Table table{
        u"file answer answer_common_name answer_scientific_name answer_probability answer_is_leaf"_s.split(u' ')};
    const qsizetype answerWidth = table.first().size();
    for (int rank = 1; rank <= std::min<qsizetype>(top, std::ssize(hierarchy.leaves())); ++rank)
        table.first() << u"candidate_%1"_s.arg(rank) << u"probability_%1"_s.arg(rank);
    const qsizetype candidatesEnd = table.first().size();
    table.first() << u"captured latitude longitude warning finding off_checklist box"_s.split(u' ');

    for (const Row &row : rowsOf(session)) {
        const Prediction &prediction = *row.prediction;
        QStringList &cells = table.emplaceBack(row.cutout.file);
        // The root is certain and says nothing; a filter on probability must not keep it.
        if (prediction.answer.node > rootNode) {
            const Node &answer = hierarchy.node(prediction.answer.node);
            cells << answer.name << answer.commonNames.value(u"en"_s) << answer.scientificName
                  << decimal(prediction.answer.probability) << (answer.isLeaf() ? u"true"_s : u"false"_s);
        }
        cells.resize(answerWidth);
        for (const ScoredNode &candidate : prediction.candidates)
            cells << hierarchy.node(candidate.node).name << decimal(candidate.probability);
        cells.resize(candidatesEnd);
        const EncodedPhoto &encoded = *row.photo->encoded;
        const std::optional<Coordinates> &place = encoded.metadata.place;
        cells << encoded.metadata.capturedText() << (place ? decimal(place->latitude) : QString())
              << (place ? decimal(place->longitude) : QString()) << encoded.warning << keyOf(row.finding)
              << (prediction.unlisted.node == noNode ? QString() : hierarchy.node(prediction.unlisted.node).name)
              << boxText(row.photo->subjectBox());
    }
    return table;
}

Table answersForReading(const Session &session)
{
    const Hierarchy &hierarchy = *session.hierarchy();
    const auto cellsOf = [&](ScoredNode scored) {
        const Node &node = hierarchy.node(scored.node);
        return QStringList{node.isUnlisted ? Tr::tr("%1 (not on the checklist)").arg(node.displayName())
                                           : node.displayName(),
                           u"%1%"_s.arg(100. * scored.probability, 5, 'f', 1)};
    };
    Table table{{Tr::tr("File"), Tr::tr("Answer"), {}, Tr::tr("Candidates"), {}}};
    for (const Row &row : rowsOf(session)) {
        const Prediction &prediction = *row.prediction;
        QStringList start{row.photo->isBox ? u"%1 [%2]"_s.arg(row.cutout.file, boxText(row.cutout.box))
                                           : row.cutout.file};
        start << (row.finding == Finding::Named ? cellsOf(prediction.answer)
                                                : QStringList{titleOf(row.finding).toLower(), {}});
        if (row.finding == Finding::Blank) {
            table.append(start + QStringList(2));
            continue;
        }
        for (const ScoredNode &candidate : prediction.candidates)
            table.append(std::exchange(start, QStringList(start.size())) + cellsOf(candidate));
        if (prediction.unlisted.node != noNode
            && !std::ranges::contains(prediction.candidates, prediction.unlisted.node, &ScoredNode::node))
            table.append(start << cellsOf(prediction.unlisted).first() << Tr::tr("strong"));
    }
    return table;
}

} // namespace taxoscope
