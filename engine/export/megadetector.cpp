#include "engine/base/json.h"
#include "engine/export/cells.h"
#include "engine/export/exportformat.h"
#include "engine/hierarchy/category.h"
#include "engine/image/photoformat.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

double rounded(double number)
{
    return std::round(number * 1e4) / 1e4;
}

/// Numbers the taxa as they come.
struct Classes
{
    std::string idOf(const Record &record)
    {
        const QString lineage = cells::names(record.lineage()).join(u';');
        const auto [id, isNew] = ids.tryInsert(lineage, std::to_string(ids.size()));
        if (isNew) {
            names[*id] = record.taxon().englishName();
            lineages[*id] = lineage;
        }
        return *id;
    }

    QHash<QString, std::string> ids;
    OrderedJson names = OrderedJson::object();
    OrderedJson lineages = OrderedJson::object();
};

OrderedJson detectionOf(const Survey::Entry &entry, Classes &classes)
{
    constexpr int other = 4;
    const Category category = entry.category();
    const QRectF box = cells::boxOf(entry);
    // No detector has scored it. A half keeps a doubtful frame above the usual thresholds for blanks.
    OrderedJson json = {
        {"category", std::to_string(entry.finding == Finding::Outside ? other : 1 + std::to_underlying(category))},
        {"conf", entry.finding == Finding::Unsure ? 0.5 : 1.0},
        {"bbox", {rounded(box.x()), rounded(box.y()), rounded(box.width()), rounded(box.height())}},
        {"decided_by", entry.decision ? "person" : "machine"}};
    if (entry.finding == Finding::Named)
        json["classifications"] =
            OrderedJson::array({OrderedJson::array({classes.idOf(entry), rounded(entry.probability.value_or(1))})});
    return json;
}

OrderedJson imageOf(std::span<const Survey::Entry> entries, Classes &classes)
{
    const Survey::Entry &first = entries.front();
    const Photo &photo = *first.photo;
    const PhotoMetadata metadata = photo.encoded ? photo.encoded->metadata : PhotoMetadata();
    OrderedJson json = {{"file", first.relativePath},
                        {"detections", OrderedJson::array()},
                        {"decided_by", first.decision ? "person" : "machine"}};
    for (const Survey::Entry &entry : entries) {
        if (entry.finding == Finding::Unreadable || entry.finding == Finding::Waiting) {
            json["failure"] = photo.failure.isEmpty() ? u"not identified yet"_s : photo.failure;
            json["detections"] = nullptr;
            break;
        }
        if (entry.finding != Finding::Blank)
            json["detections"].push_back(detectionOf(entry, classes));
    }
    if (hasVideoExtension(first.cutout.file)) {
        QList<int> frames = metadata.frames;
        std::ranges::sort(frames);
        json["frame_rate"] = metadata.frameRate;
        json["frames_processed"] = frames;
        for (OrderedJson &detection : json["detections"])
            detection["frame_number"] = metadata.frames.value(0);
    }
    return json;
}

Result<Notes> writeResults(const Survey &survey, const Destination &destination)
{
    Classes classes;
    QStringList images;
    const auto isOneFile = [](const Survey::Entry &left, const Survey::Entry &right) {
        return left.cutout.file == right.cutout.file;
    };
    for (const auto entries : survey.entries | std::views::chunk_by(isOneFile))
        images.append(toText(imageOf(entries, classes)));
    const OrderedJson head = {
        {"info",
         {{"format_version", "1.6"},
          {"detector", "Taxoscope"},
          {"classifier", survey.source.model},
          {"classification_completion_time", QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH:mm:ss"_s)},
          {"classifier_metadata", {{"settings", survey.source.settings}}}}},
        {"detection_categories", {{"1", "animal"}, {"2", "person"}, {"3", "vehicle"}, {"4", "other"}}},
        {"classification_categories", classes.names},
        {"classification_category_descriptions", classes.lineages}};
    const QString text = toText(head).chopped(1) + u",\n\"images\": "_s + jsonArray(images) + u"}\n"_s;
    return destination.write(destination.path, text.toUtf8()).transform([&] {
        return Notes{Tr::tr("Its paths start from %1, which is the folder to open in Timelapse.").arg(survey.root)};
    });
}

} // namespace

ExportFormat megaDetectorFormat()
{
    return {u"megadetector"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "MegaDetector JSON")},
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr",
                                     "Recognitions for Timelapse and other tools that read MegaDetector's format.")},
            ExportFormat::Target::File,
            {u"recognitions.json"_s},
            writeResults};
}

} // namespace taxoscope
