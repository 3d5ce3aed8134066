#include "engine/image/decoders/decoders.h"

#include <QTransform>
#include <opencv2/imgproc.hpp>

namespace taxoscope {
namespace {

constexpr qint64 megapixel = 1'000'000;

void makeEightBit(cv::Mat &pixels)
{
    const int depth = pixels.depth();
    if (depth == CV_16U)
        pixels.convertTo(pixels, CV_8U, 1 / 257.);
    else if (depth == CV_32F || depth == CV_64F)
        pixels.convertTo(pixels, CV_8U, 255);
    else if (depth != CV_8U)
        cv::normalize(pixels, pixels, 0, 255, cv::NORM_MINMAX, CV_8U);
}

void paintOnWhite(cv::Mat &pixels)
{
    const int channels = pixels.channels();
    for (int y = 0; y < pixels.rows; ++y) {
        for (int x = 0; x < pixels.cols; ++x) {
            uchar *pixel = pixels.ptr(y, x);
            const int alpha = pixel[channels - 1];
            for (int channel = 0; alpha < 255 && channel < channels - 1; ++channel)
                pixel[channel] = static_cast<uchar>(255 - ((((255 - pixel[channel]) * alpha) + 127) / 255));
        }
    }
}

void reduce(cv::Mat &pixels, int shortSide)
{
    // Averaging blurs more than the final resize does, so it leaves that a good share of the work.
    const double factor = 2. * shortSide / std::min(pixels.cols, pixels.rows);
    if (factor < 0.5)
        cv::resize(pixels, pixels, {cvRound(pixels.cols * factor), cvRound(pixels.rows * factor)}, 0, 0,
                   cv::INTER_AREA);
}

QImage turnUpright(const QImage &picture, int exifOrientation)
{
    if (exifOrientation < 2 || exifOrientation > 8)
        return picture;
    // Orientations 5 to 8 are 1 to 4 with rows and columns exchanged.
    static constexpr std::array<Qt::Orientations, 4> flips{
        {{}, Qt::Horizontal, Qt::Horizontal | Qt::Vertical, Qt::Vertical}};
    const QImage turned =
        exifOrientation > 4 ? picture.transformed(QTransform().rotate(90)).flipped(Qt::Horizontal) : picture;
    return turned.flipped(flips.at(static_cast<std::size_t>(exifOrientation - 1) % flips.size()));
}

} // namespace

std::unexpected<QString> undecodable(const QString &cause)
{
    return failure(Tr::tr("The picture cannot be decoded (%1).").arg(cause.trimmed()));
}

Result<QSemaphoreReleaser> reserveRoom(qint64 width, qint64 height, qint64 reduction)
{
    constexpr qint64 megapixelsAtOnce = 128;
    static QSemaphore room(megapixelsAtOnce);
    if (width * height > mostMegapixels * megapixel) {
        return failure(Tr::tr("At %1 × %2 pixels it is past the limit of %3 megapixels; scale it down.")
                           .arg(width)
                           .arg(height)
                           .arg(mostMegapixels));
    }
    const auto share =
        static_cast<int>(std::min(width * height / (reduction * reduction * megapixel), megapixelsAtOnce));
    room.acquire(share);
    return QSemaphoreReleaser(room, share);
}

DecodedPhoto finishPhoto(cv::Mat pixels, ChannelOrder order, int shortSide, const Exif &exif)
{
    makeEightBit(pixels);
    if (pixels.channels() % 2 == 0)
        paintOnWhite(pixels);
    reduce(pixels, shortSide);

    QImage picture(pixels.cols, pixels.rows, QImage::Format_RGB888);
    if (picture.isNull())
        throw std::bad_alloc();
    cv::Mat rgb(pixels.size(), CV_8UC3, picture.bits(), static_cast<std::size_t>(picture.bytesPerLine()));
    const int green = pixels.channels() < 3 ? 0 : 1;
    const int red = order == ChannelOrder::Bgr ? 2 * green : 0;
    const std::array sourceAndTarget{red, 0, green, 1, (2 * green) - red, 2};
    cv::mixChannels(&pixels, 1, &rgb, 1, sourceAndTarget.data(), 3);
    return {turnUpright(picture, exif.orientation), exif.metadata,
            exif.malformed ? QString::fromUtf8(QT_TRANSLATE_NOOP(
                                 "taxoscope::Tr", "Its EXIF data is damaged; what could be read of it was used."))
                           : QString()};
}

} // namespace taxoscope
