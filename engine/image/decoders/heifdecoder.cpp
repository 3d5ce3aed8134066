#include "engine/image/decoders/decoders.h"

#include <QFile>
#include <QScopeGuard>
#include <QtEndian>
#include <libheif/heif.h>

namespace taxoscope {
namespace {

Exif readExif(const heif_image_handle *handle)
{
    heif_item_id id = 0;
    if (heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &id, 1) != 1)
        return {};
    QByteArray block(static_cast<qsizetype>(heif_image_handle_get_metadata_size(handle, id)), Qt::Uninitialized);
    if (block.size() < 4 || heif_image_handle_get_metadata(handle, id, block.data()).code != heif_error_Ok)
        return {};
    // The block starts with the offset of its content.
    Exif exif = Exif::parse(QByteArrayView(block).mid(qsizetype{4} + qFromBigEndian<quint32>(block.constData())));
    exif.orientation = 1; // in HEIF that tag only repeats the transformations, which libheif applies
    return exif;
}

bool isGrey(const heif_image_handle *handle)
{
    heif_colorspace colorspace = heif_colorspace_undefined;
    heif_chroma chroma = heif_chroma_undefined;
    heif_image_handle_get_preferred_decoding_colorspace(handle, &colorspace, &chroma);
    return colorspace == heif_colorspace_monochrome;
}

cv::Mat planeOf(heif_image *image, heif_channel channel, int type)
{
    std::size_t stride = 0;
    uint8_t *plane = heif_image_get_plane2(image, channel, &stride);
    return {heif_image_get_height(image, channel), heif_image_get_width(image, channel), type, plane, stride};
}

/// libheif stretches the narrow range of video levels when it converts colours, but not when it converts grey.
cv::Mat greyPixels(heif_image *image)
{
    heif_color_profile_nclx *profile = nullptr;
    heif_image_get_nclx_color_profile(image, &profile);
    const bool narrow = profile && profile->full_range_flag == 0;
    heif_nclx_color_profile_free(profile);

    const int extraBits = heif_image_get_bits_per_pixel_range(image, heif_channel_Y) - 8;
    const double stretch = narrow ? 255. / 219 : 1;
    cv::Mat pixels;
    planeOf(image, heif_channel_Y, extraBits > 0 ? CV_16U : CV_8U)
        .convertTo(pixels, CV_8U, std::ldexp(stretch, -extraBits), narrow ? -16 * stretch : 0);
    return pixels;
}

} // namespace

Result<DecodedPhoto> decodeHeif(const QString &path, int shortSide)
{
    heif_context *context = heif_context_alloc();
    heif_image_handle *handle = nullptr;
    heif_image *image = nullptr;
    const auto cleanUp = qScopeGuard([&] {
        heif_image_release(image);
        heif_image_handle_release(handle);
        heif_context_free(context);
    });

    heif_error error = heif_context_read_from_file(context, QFile::encodeName(path).constData(), nullptr);
    if (error.code == heif_error_Ok)
        error = heif_context_get_primary_image_handle(context, &handle);
    if (error.code != heif_error_Ok)
        return undecodable(QString::fromUtf8(error.message));
    const auto room = reserveRoom(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle));
    if (!room)
        return failure(room.error());

    const bool hasAlpha = heif_image_handle_has_alpha_channel(handle) != 0;
    const bool grey = !hasAlpha && isGrey(handle);
    const heif_chroma interleaved = hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
    error = heif_decode_image(handle, &image, grey ? heif_colorspace_monochrome : heif_colorspace_RGB,
                              grey ? heif_chroma_monochrome : interleaved, nullptr);
    if (error.code != heif_error_Ok)
        return undecodable(QString::fromUtf8(error.message));
    const cv::Mat pixels =
        grey ? greyPixels(image) : planeOf(image, heif_channel_interleaved, hasAlpha ? CV_8UC4 : CV_8UC3);
    return finishPhoto(pixels, ChannelOrder::Rgb, shortSide, readExif(handle));
}

} // namespace taxoscope
