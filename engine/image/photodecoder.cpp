#include "engine/image/photodecoder.h"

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

Result<DecodedPhoto> decodeByContent(const QString &path, int shortSide)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Tr::tr("It cannot be read (%1).").arg(file.errorString()));
    if (file.size() == 0)
        return failure(Tr::tr("The file is empty."));
    if (file.size() > mostPhotoBytes)
        return failure(Tr::tr("The file is past the limit of 2 GB; scale the picture down."));

    const PhotoFormat format = photoFormatOf(path);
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

} // namespace

Result<DecodedPhoto> decodePhoto(const QString &path, int shortSide)
{
    static std::once_flag once;
    std::call_once(once, setUpLibraries);
    try {
        return decodeByContent(path, shortSide);
    } catch (const std::exception &error) {
        return undecodable(describe(error));
    }
}

} // namespace taxoscope
