#include "app/commands/subjects.h"

#include "app/commands/console.h"
#include "engine/image/cutout.h"
#include "engine/image/detections.h"

namespace taxoscope {
namespace {

Result<Detections> boxesFor(const QStringList &files, const Options &options)
{
    if (!options.detections.isEmpty())
        return Detections::read(options.detections, files);
    Detections given;
    for (const QString &file : files) {
        for (const QRectF &box : options.boxes)
            given.boxes[file].append(Cutout{file, box}.path());
    }
    return given;
}

} // namespace

Result<Subjects> Subjects::find(const Setup &setup)
{
    const Options &options = setup.options;
    FoundPhotos found = findPhotos(options.paths);
    if (found.photos.empty() && found.skipped.empty() && options.shard.count > 1)
        return failure(Tr::tr("No photos were found there."));
    QStringList files = options.paths.isEmpty() ? setup.contents.photos : found.paths();
    const Result<Detections> detections = boxesFor(files, options);
    if (!detections)
        return failure(detections.error());
    std::ranges::for_each(detections->warnings, console::tell);

    std::erase_if(found.photos, [&](const PhotoFile &photo) { return !options.shard.holds(photo.relativePath); });
    std::erase_if(found.skipped, [&](const SkippedFile &file) { return !options.shard.holds(file.path); });
    if (!options.paths.isEmpty())
        files = found.paths();

    const bool honoursReview = options.command == Command::Export; // the others tell what the machine sees
    QHash<QString, QStringList> stored;                            // the project's boxes, by file
    for (const QString &path : honoursReview && !options.paths.isEmpty() ? setup.contents.photos : QStringList()) {
        if (const Cutout cutout = Cutout::of(path); !cutout.isWhole())
            stored[cutout.file].append(path);
    }
    Subjects subjects{{}, found.skipped, setup.contents.cleared + detections->boxes.keys({})};
    QStringList boxes;
    for (const QString &file : std::as_const(files)) {
        const bool isDecided = honoursReview && setup.workspace.decisions.contains(file);
        const QStringList detected = detections->boxes.value(file);
        // A project opens the frames too, and a decision on a frame overrules its boxes.
        if (detected.isEmpty() || isDecided || ProjectFile::isProject(options.output))
            subjects.paths.append(file);
        boxes += detected + stored.value(file);
    }
    subjects.paths += boxes;
    subjects.paths.removeDuplicates();
    return subjects;
}

} // namespace taxoscope
