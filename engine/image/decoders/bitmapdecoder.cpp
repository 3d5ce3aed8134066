#include "engine/image/decoders/decoders.h"

#include <QFile>
#include <QImageReader>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace taxoscope {

Result<DecodedPhoto> decodeBitmap(QFile &file, int shortSide, const std::optional<TiffTags> &tiff)
{
    // OpenCV cannot tell a picture's size without decoding it.
    QImageReader header(file.fileName());
    header.setDecideFormatFromContent(true);
    const QSize size = header.size();
    if (size.isEmpty())
        return undecodable(Tr::tr("its header is damaged or of an unsupported kind"));
    const auto room = reserveRoom(size.width(), size.height());
    if (!room)
        return failure(room.error());

    std::vector<int> kinds;
    std::vector<std::vector<uchar>> blocks;
    // From memory, because OpenCV's reading from a file fails on a TIFF that lies on its side.
    QByteArray bytes = file.readAll();
    cv::Mat pixels = cv::imdecodeWithMetadata(cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()), kinds,
                                              blocks, cv::IMREAD_UNCHANGED);
    bytes.clear();
    if (pixels.empty())
        return undecodable(Tr::tr("it is damaged, cut short or of an unsupported kind"));

    Exif exif;
    if (tiff) { // OpenCV turns these upright by itself
        exif.metadata = tiff->metadata;
        if (tiff->hasDataBand && pixels.channels() == 4)
            cv::cvtColor(pixels, pixels, cv::COLOR_BGRA2BGR);
        if (tiff->zeroIsWhite && pixels.depth() == CV_16U) // OpenCV sees to this in 8 bits only
            cv::bitwise_not(pixels, pixels);
    } else if (const auto kind = std::ranges::find(kinds, cv::IMAGE_METADATA_EXIF); kind != kinds.end()) {
        exif = Exif::parse(blocks.at(static_cast<std::size_t>(kind - kinds.begin())));
    }
    return finishPhoto(std::move(pixels), ChannelOrder::Bgr, shortSide, exif);
}

} // namespace taxoscope
