#include "engine/image/photodecoder.h"

#include "engine/image/cutout.h"
#include "engine/image/decoders/decoders.h"
#include "engine/image/photoformat.h"

#include <QFile>
#include <QLoggingCategory>
#include <opencv2/core/utils/logger.hpp>
#include <tiffio.h>

#include <mutex>

namespace taxoscope {
namespace {

void setUpLibraries()
{
    cv::setNumThreads(0); // each core already has a photo of its own
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    QLoggingCategory::setFilterRules(QStringLiteral("qt.imageformats.*=false\nqt.gui.imageio.*=false"));
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler(nullptr);
}

Result<DecodedPhoto> decodeStill(QFile &file, PhotoFormat format, int shortSide)
{
    const QString path = file.fileName();
    if (file.size() > mostPhotoBytes)
        return failure(Tr::tr("The file is past the limit of 2 GB; scale the picture down."));

    if (format == PhotoFormat::Jpeg)
        return decodeJpeg(file.readAll(), shortSide);
    if (format == PhotoFormat::Heif)
        return decodeHeif(path, shortSide);
    const auto tiff = format == PhotoFormat::Tiff ? std::optional(TiffTags::read(path)) : std::nullopt;
    if (format != PhotoFormat::Bitmap && (!tiff || !tiff->isPlainGrey)) {
        if (std::optional<Result<DecodedPhoto>> raw = decodeRaw(path, shortSide))
            return *std::move(raw);
    }
    if (format == PhotoFormat::Bitmap || tiff)
        return decodeBitmap(file, shortSide, tiff);
    return failure(Tr::tr("It is damaged, or not a picture in a supported format."));
}

Result<std::vector<DecodedPhoto>> decodeByContent(const QString &path, int shortSide, int frameCount)
{
    QFile file(path);
    if (!file.exists())
        return failure(
            Tr::tr("The file is not there. If it has moved, open its new folder, and your decisions follow."));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Tr::tr("It cannot be read (%1).").arg(file.errorString()));
    if (file.size() == 0)
        return failure(Tr::tr("The file is empty."));
    const PhotoFormat format = photoFormatOf(path);
    if (format == PhotoFormat::Video)
        return decodeVideoFrames(path, shortSide, frameCount);
    return decodeStill(file, format, shortSide).transform([](DecodedPhoto photo) {
        return std::vector{std::move(photo)};
    });
}

} // namespace

Result<std::vector<DecodedPhoto>> decodeFrames(const QString &path, int shortSide, int count)
{
    static std::once_flag once;
    std::call_once(once, setUpLibraries);
    const Cutout cutout = Cutout::of(path);
    constexpr double longestSide = 20'000;
    const auto side =
        static_cast<int>(std::min(longestSide, shortSide / std::max(cutout.box.width(), cutout.box.height())));
    try {
        Result<std::vector<DecodedPhoto>> frames = decodeByContent(cutout.file, side, count);
        if (frames && !cutout.isWhole()) {
            for (DecodedPhoto &frame : *frames)
                frame.picture = cut(frame.picture, withSurroundings(cutout.box, frame.picture.size()));
        }
        return frames;
    } catch (const std::exception &error) {
        return undecodable(describe(error));
    }
}

Result<DecodedPhoto> decodePhoto(const QString &path, int shortSide)
{
    return decodeFrames(path, shortSide, 1).transform([](std::vector<DecodedPhoto> frames) {
        return std::move(frames.front());
    });
}

} // namespace taxoscope
