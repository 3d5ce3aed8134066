#include "engine/image/detections.h"

#include "engine/base/json.h"
#include "engine/image/cutout.h"
#include "engine/image/pathindex.h"
#include "engine/image/photoformat.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QStringList boxesIn(const Json &detections, const QString &path)
{
    std::vector<std::pair<double, QString>> boxes;
    for (const Json &detection : detections) {
        const auto [x, y, width, height] = detection.at("bbox").get<std::array<double, 4>>();
        if (std::max({x, y, width, height}) > 1.5)
            throw std::runtime_error(Tr::tr("its boxes are in pixels, not in fractions").toStdString());
        const QRectF box = QRectF(x, y, width, height) & QRectF(0, 0, 1, 0.9999); // a box is never the whole photo
        const auto confidence = detection.at("conf").get<double>();
        if (confidence >= Detections::leastConfidence && std::min(box.width(), box.height()) >= 1e-4)
            boxes.emplace_back(-confidence, Cutout{path, box}.path());
    }
    std::ranges::sort(boxes);
    auto paths = std::views::values(boxes) | std::ranges::to<QStringList>();
    paths.removeDuplicates();
    return paths;
}

Detections detectionsIn(const Json &entries, const QString &file, const QStringList &paths)
{
    const PathIndex index(paths, file);
    QHash<QString, std::pair<qsizetype, const Json *>> entryByPath; // null where two fit alike
    for (const Json &entry : entries) {
        const auto [meant, depth, beside] =
            index.find(entry.at(entry.contains("file") ? "file" : "filepath").get<QString>());
        if (meant.size() != 1)
            continue;
        if (auto [known, isNew] = entryByPath.tryInsert(meant.first(), {depth, &entry});
            !isNew && known->first <= depth)
            *known = {depth, known->first < depth ? &entry : nullptr};
    }
    Detections detections;
    for (const auto &[path, match] : entryByPath.asKeyValueRange()) {
        // A video's boxes are those of single frames.
        if (const Json *entry = match.second;
            entry && !hasVideoExtension(path) && entry->value("detections", Json()).is_array())
            detections.boxes.insert(path, boxesIn(entry->at("detections"), path));
    }
    return detections;
}

} // namespace

Result<Detections> Detections::read(const QString &file, const QStringList &paths)
{
    return readJsonFile(file).and_then([&](const Json &json) -> Result<Detections> {
        Detections detections;
        try {
            detections = detectionsIn(json.at(json.contains("predictions") ? "predictions" : "images"), file, paths);
        } catch (const std::exception &error) {
            return failure(Tr::tr("%1 is not an output file of MegaDetector or SpeciesNet (%2).")
                               .arg(file, describe(error).section(u"] "_s, -1)));
        }
        if (detections.boxes.isEmpty())
            return failure(Tr::tr("%1 has detections for none of these photos.").arg(file));
        if (const qsizetype others = paths.size() - detections.boxes.size(); others > 0)
            detections.warnings.append(Tr::tr("Photos without an entry in %1: %2. They are identified as usual.")
                                           .arg(file, QString::number(others)));
        return detections;
    });
}

} // namespace taxoscope
