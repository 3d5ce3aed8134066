#include "engine/image/decoders/decoders.h"

#include <QFile>
#include <QImageReader>
#include <opencv2/imgcodecs.hpp>

namespace taxoscope {

Result<DecodedPhoto> decodeBitmap(const QString &path, int shortSide, bool isTiff)
{
    // OpenCV cannot tell a picture's size without decoding it.
    QImageReader header(path);
    header.setDecideFormatFromContent(true);
    const QSize size = header.size();
    if (size.isEmpty())
        return undecodable(Tr::tr("its header is damaged or of an unsupported kind"));
    const auto room = reserveRoom(size.width(), size.height());
    if (!room)
        return failure(room.error());

    std::vector<int> kinds;
    std::vector<std::vector<uchar>> blocks;
    cv::Mat pixels = cv::imreadWithMetadata(QFile::encodeName(path).toStdString(), kinds, blocks, cv::IMREAD_UNCHANGED);
    if (pixels.empty())
        return undecodable(Tr::tr("it is damaged or cut short"));

    Exif exif;
    if (isTiff) // OpenCV turns these upright by itself
        exif.metadata = readTiffMetadata(path);
    else if (const auto kind = std::ranges::find(kinds, cv::IMAGE_METADATA_EXIF); kind != kinds.end())
        exif = Exif::parse(blocks.at(static_cast<std::size_t>(kind - kinds.begin())));
    return finishPhoto(std::move(pixels), ChannelOrder::Bgr, shortSide, exif);
}

} // namespace taxoscope
