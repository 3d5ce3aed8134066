#include "engine/image/decoders/decoders.h"

#include <QFile>
#include <QTimeZone>
#include <libraw/libraw.h>

namespace taxoscope {
namespace {

PhotoMetadata metadataOf(const libraw_imgother_t &other)
{
    PhotoMetadata metadata;
    if (other.timestamp > 0) {
        // LibRaw has read the camera's clock as local time.
        metadata.captured = QDateTime::fromSecsSinceEpoch(other.timestamp);
        metadata.captured.setTimeZone(QTimeZone::UTC);
    }
    const libraw_gps_info_t &gps = other.parsed_gps;
    metadata.place = Coordinates::fromGps({gps.latitude[0], gps.latitude[1], gps.latitude[2]}, gps.latref,
                                          {gps.longitude[0], gps.longitude[1], gps.longitude[2]}, gps.longref);
    return metadata;
}

int exifOrientationOf(int flip)
{
    static constexpr std::array orientations{1, 2, 4, 3, 5, 8, 6, 7};
    return orientations.at(static_cast<std::size_t>(flip) % orientations.size());
}

/// The camera's own JPEG is several times quicker to read than the sensor data.
std::optional<QImage> readPreview(LibRaw &raw, int shortSide)
{
    const libraw_thumbnail_t &preview = raw.imgdata.thumbnail;
    if (raw.unpack_thumb() != LIBRAW_SUCCESS || preview.tformat != LIBRAW_THUMBNAIL_JPEG)
        return std::nullopt;
    const Result<DecodedPhoto> photo =
        decodeJpeg({preview.thumb, preview.tlength}, shortSide, exifOrientationOf(raw.imgdata.sizes.flip));
    if (!photo || std::min(photo->picture.width(), photo->picture.height()) < shortSide)
        return std::nullopt;
    return photo->picture;
}

Result<DecodedPhoto> develop(LibRaw &raw, int shortSide, const PhotoMetadata &metadata)
{
    const libraw_image_sizes_t &sizes = raw.imgdata.sizes;
    const auto room = reserveRoom(sizes.raw_width, sizes.raw_height);
    if (!room)
        return failure(room.error());
    raw.imgdata.params.half_size = std::min(sizes.width, sizes.height) >= 2 * shortSide ? 1 : 0;
    raw.imgdata.params.use_camera_wb = 1;

    int status = raw.unpack();
    if (status == LIBRAW_SUCCESS)
        status = raw.dcraw_process();
    if (status != LIBRAW_SUCCESS)
        return undecodable(QString::fromUtf8(LibRaw::strerror(status)));
    int width = 0;
    int height = 0;
    int channels = 0;
    int bits = 0;
    raw.get_mem_image_format(&width, &height, &channels, &bits);
    const cv::Mat upright(height, width, CV_8UC(channels));
    if (status = raw.copy_mem_image(upright.data, width * channels, 0); status != LIBRAW_SUCCESS)
        return undecodable(QString::fromUtf8(LibRaw::strerror(status)));
    return finishPhoto(upright, ChannelOrder::Rgb, shortSide, {metadata});
}

} // namespace

std::optional<Result<DecodedPhoto>> decodeRaw(const QString &path, int shortSide)
{
    const auto raw = std::make_unique<LibRaw>(LIBRAW_OPTIONS_NO_DATAERR_CALLBACK); // too large for a stack
    if (raw->open_file(QFile::encodeName(path).constData()) != LIBRAW_SUCCESS)
        return std::nullopt;
    const PhotoMetadata metadata = metadataOf(raw->imgdata.other);
    if (const std::optional<QImage> preview = readPreview(*raw, shortSide))
        return DecodedPhoto{*preview, metadata, {}};
    return develop(*raw, shortSide, metadata);
}

} // namespace taxoscope
