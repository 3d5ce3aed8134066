#include "engine/encoder/resize.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/_upsample_bicubic2d_aa.h>
#include <ATen/ops/_upsample_bilinear2d_aa.h>
#include <ATen/ops/from_blob.h>

#include <cmath>

namespace taxoscope {
namespace {

/// Scaling all of a very long strip would take a great deal of memory for pixels that the crop drops.
QImage middleOf(const QImage &picture)
{
    constexpr int longestAspect = 16;
    const int longest = std::min(picture.width(), picture.height()) * longestAspect;
    const QSize kept = picture.size().boundedTo({longest, longest});
    if (kept == picture.size())
        return picture;
    return picture.copy({QPoint(picture.width() - kept.width(), picture.height() - kept.height()) / 2, kept});
}

/// [height, width, 3], sharing the picture's memory.
at::Tensor pixelsOf(const QImage &picture)
{
    return at::from_blob(const_cast<uchar *>(picture.constBits()), {picture.height(), picture.width(), 3},
                         {picture.bytesPerLine(), 3, 1}, at::kByte);
}

} // namespace

QImage resizeForModel(const QImage &picture, const Preprocessing &preprocessing, int side)
{
    const bool crops = preprocessing.shortSide > 0;
    const QImage source = (crops ? middleOf(picture) : picture).convertToFormat(QImage::Format_RGB888);
    const auto scaledLength = [&](int64_t length) {
        return crops ? length * preprocessing.shortSide / std::min(source.width(), source.height()) : side;
    };
    const auto margin = [&](int64_t length) {
        const double half = static_cast<double>(length - side) / 2;
        return static_cast<int64_t>(preprocessing.roundsCropToEven ? std::nearbyint(half) : half);
    };

    const std::array size{scaledLength(source.height()), scaledLength(source.width())};
    const at::Tensor input = pixelsOf(source).contiguous().unsqueeze(0).permute({0, 3, 1, 2});
    const at::Tensor scaled = preprocessing.bicubic ? at::_upsample_bicubic2d_aa(input, size, false)
                                                    : at::_upsample_bilinear2d_aa(input, size, false);
    QImage square(side, side, QImage::Format_RGB888);
    pixelsOf(square).copy_(
        scaled.squeeze(0).permute({1, 2, 0}).narrow(0, margin(size[0]), side).narrow(1, margin(size[1]), side));
    return square;
}

} // namespace taxoscope
