#include "engine/image/decoders/decoders.h"

#include <QtEndian>
#include <turbojpeg.h>

#include <algorithm>

namespace taxoscope {
namespace {

QByteArrayView findExifBlock(QByteArrayView data)
{
    // Segments are a marker of two bytes, a length that counts itself, and content. The picture starts at FF DA.
    for (data = data.mid(2); data.size() > 4 && data.startsWith('\xff') && !data.startsWith("\xff\xda");) {
        const qsizetype length = qFromBigEndian<quint16>(data.data() + 2);
        if (data.startsWith("\xff\xe1") && data.sliced(4).startsWith("Exif"))
            return data.mid(4, length - 2);
        data = data.mid(data.startsWith("\xff\xff") ? 1 : 2 + length);
    }
    return {};
}

/// Adobe's inks are stored inverted, so each times the black gives a primary.
cv::Mat inksToRgb(const cv::Mat &inks)
{
    std::vector<cv::Mat> planes;
    cv::split(inks, planes);
    const cv::Mat black = planes.back();
    planes.pop_back();
    for (cv::Mat &plane : planes)
        cv::multiply(plane, black, plane, 1 / 255.);
    cv::Mat rgb;
    cv::merge(planes, rgb);
    return rgb;
}

} // namespace

Result<DecodedPhoto> decodeJpeg(QByteArrayView data, int shortSide, std::optional<int> orientation)
{
    const std::unique_ptr<void, decltype(&tj3Destroy)> decoder(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    const auto get = [&](TJPARAM parameter) { return tj3Get(decoder.get(), parameter); };
    const auto isFatal = [&](int status) { return status != 0 && tj3GetErrorCode(decoder.get()) == TJERR_FATAL; };
    const auto lastError = [&] { return QString::fromUtf8(tj3GetErrorStr(decoder.get())); };
    const auto *bytes = reinterpret_cast<const uchar *>(data.data());
    const auto size = static_cast<std::size_t>(data.size());

    tj3Set(decoder.get(), TJPARAM_SCANLIMIT, 500);
    if (isFatal(tj3DecompressHeader(decoder.get(), bytes, size)) || get(TJPARAM_JPEGWIDTH) <= 0)
        return undecodable(lastError());
    const int width = get(TJPARAM_JPEGWIDTH);
    const int height = get(TJPARAM_JPEGHEIGHT);

    tjscalingfactor scale{1, 1};
    while (scale.denom < 8 && std::min(width, height) / (scale.denom * 2) >= shortSide && get(TJPARAM_LOSSLESS) == 0)
        scale.denom *= 2;
    tj3SetScalingFactor(decoder.get(), scale);
    // A progressive file's coefficients are all held, whatever the scale.
    const auto room = reserveRoom(width, height, get(TJPARAM_PROGRESSIVE) == 0 ? scale.denom : 1);
    if (!room)
        return failure(room.error());

    const bool hasInks = get(TJPARAM_COLORSPACE) == TJCS_CMYK || get(TJPARAM_COLORSPACE) == TJCS_YCCK;
    const cv::Mat pixels(TJSCALED(height, scale), TJSCALED(width, scale), hasInks ? CV_8UC4 : CV_8UC3,
                         cv::Scalar::all(128));
    const int status = tj3Decompress8(decoder.get(), bytes, size, pixels.data, 0, hasInks ? TJPF_CMYK : TJPF_RGB);
    // What is missing from a damaged file comes out as flat grey.
    const auto isAllButMissing = [&] {
        return std::count(pixels.datastart, pixels.dataend, 128) * 100 > (pixels.dataend - pixels.datastart) * 99;
    };
    if (isFatal(status) || (status != 0 && isAllButMissing()))
        return undecodable(lastError());

    Exif exif = Exif::parse(findExifBlock(data));
    exif.orientation = orientation.value_or(exif.orientation);
    DecodedPhoto photo = finishPhoto(hasInks ? inksToRgb(pixels) : pixels, ChannelOrder::Rgb, shortSide, exif);
    if (status != 0)
        photo.warning = QString::fromUtf8(
            QT_TRANSLATE_NOOP("taxoscope::Tr", "The file is damaged or cut short; what could be read was used."));
    return photo;
}

} // namespace taxoscope
