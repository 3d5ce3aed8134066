#pragma once

#include "engine/image/exif.h"
#include "engine/image/photodecoder.h"
#include "engine/image/tifftags.h"

#include <QFile>
#include <QSemaphore>
#include <opencv2/core.hpp>

/// One decoder for each library, and the steps that they share.
namespace taxoscope {

/// `orientation` overrides the one in the data.
[[nodiscard]] Result<DecodedPhoto> decodeJpeg(QByteArrayView data, int shortSide, std::optional<int> orientation = {});
[[nodiscard]] Result<DecodedPhoto> decodeHeif(const QString &path, int shortSide);
[[nodiscard]] Result<DecodedPhoto> decodeBitmap(QFile &file, int shortSide, const std::optional<TiffTags> &tiff);

[[nodiscard]] Result<std::vector<DecodedPhoto>> decodeVideoFrames(const QString &path, int shortSide, int count);

/// Nothing if the file is not camera RAW.
[[nodiscard]] std::optional<Result<DecodedPhoto>> decodeRaw(const QString &path, int shortSide);

[[nodiscard]] std::unexpected<QString> undecodable(const QString &cause);

/// Refuses a picture past the limit. Otherwise waits until there is room to hold it, `reduction` times smaller in each
/// direction, and keeps that room until the result is destroyed.
[[nodiscard]] Result<QSemaphoreReleaser> reserveRoom(qint64 width, qint64 height, qint64 reduction = 1);

enum class ChannelOrder : std::uint8_t { Rgb, Bgr };

/// From grey or colour pixels of any depth, with or without alpha.
[[nodiscard]] DecodedPhoto finishPhoto(cv::Mat pixels, ChannelOrder order, int shortSide, const Exif &exif);

} // namespace taxoscope
