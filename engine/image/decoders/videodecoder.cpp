#include "engine/image/decoders/decoders.h"
#include "engine/image/photoformat.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <opencv2/videoio.hpp>

extern "C" {
#include <libavformat/avformat.h>
}

namespace taxoscope {
namespace {

/// OpenCV gives none of a container's tags.
QDateTime startOfRecording(const QByteArray &file)
{
    av_log_set_level(AV_LOG_QUIET);
    AVFormatContext *container = nullptr;
    if (avformat_open_input(&container, file.constData(), nullptr, nullptr) < 0)
        return {};
    const auto closing = qScopeGuard([&] { avformat_close_input(&container); });
    // Apple's tag has the local time. Other cameras put their clock's reading into the general one.
    for (const char *tag : {"com.apple.quicktime.creationdate", "creation_time"}) {
        PhotoMetadata metadata;
        if (const AVDictionaryEntry *entry = av_dict_get(container->metadata, tag, nullptr, 0))
            metadata.setCaptured(entry->value);
        if (metadata.captured.isValid())
            return metadata.captured;
    }
    return {};
}

} // namespace

Result<std::vector<DecodedPhoto>> decodeVideoFrames(const QString &path, int shortSide, int count)
{
    static const bool isQuiet = qputenv("OPENCV_FFMPEG_LOGLEVEL", QByteArray::number(AV_LOG_QUIET));
    Q_UNUSED(isQuiet)
    // FFmpeg would take the start of a relative name for a protocol.
    const QByteArray file = QFileInfo(path).absoluteFilePath().toUtf8();
    Exif exif;
    exif.metadata.captured = startOfRecording(file);
    cv::VideoCapture video(file.toStdString(), cv::CAP_FFMPEG, {cv::CAP_PROP_N_THREADS, 1});
    const double length = std::clamp(video.get(cv::CAP_PROP_FRAME_COUNT), 1., 1e9);
    exif.metadata.frameRate = video.get(cv::CAP_PROP_FPS);

    std::vector<DecodedPhoto> frames;
    const auto take = [&](int number) {
        if (cv::Mat pixels; video.set(cv::CAP_PROP_POS_FRAMES, number) && video.read(pixels)) {
            exif.metadata.frames = {number};
            frames.push_back(finishPhoto(pixels, ChannelOrder::Bgr, shortSide, exif));
        }
    };
    const int wanted = std::min(count, static_cast<int>(length));
    // From end to end, since what sets off a trail camera may be gone in a second. The stated length is an estimate.
    const double last = std::max(length - 3, wanted - 1.);
    for (int index = 0; index < wanted; ++index)
        take(static_cast<int>(wanted == 1 ? length / 2 : last * index / (wanted - 1)));
    if (frames.empty() && count == 1)
        take(0);
    if (frames.empty())
        return failure(Tr::tr("The video is damaged, or in a format that cannot be decoded."));
    if (std::ssize(frames) < wanted - 1) {
        for (DecodedPhoto &frame : frames)
            frame.warning = QString::fromUtf8(
                QT_TRANSLATE_NOOP("taxoscope::Tr", "The video is damaged or cut short; what could be read was used."));
    }
    return frames;
}

} // namespace taxoscope
