#include "engine/image/changes.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace taxoscope {
namespace {

constexpr int side = 256;

cv::Mat smallGrey(const QImage &picture)
{
    const QImage grey = picture.convertToFormat(QImage::Format_Grayscale8);
    cv::Mat small;
    cv::resize(cv::Mat(grey.height(), grey.width(), CV_8U, const_cast<uchar *>(grey.constBits()),
                       static_cast<std::size_t>(grey.bytesPerLine())),
               small, {side, side}, 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(small, small, {3, 3}, 0);
    return small;
}

} // namespace

std::optional<QList<QRectF>> changedBoxes(const QImage &first, const QImage &second)
{
    constexpr double leastStep = 12;
    constexpr int leastPixels = 12;
    constexpr int stampHeight = side / 20;
    if (first.size() != second.size())
        return std::nullopt;
    const cv::Mat before = smallGrey(first);
    const cv::Mat after = smallGrey(second);
    cv::Mat changed;
    const double exposure = (cv::mean(before)[0] + 1) / (cv::mean(after)[0] + 1);
    cv::absdiff(before, after * exposure, changed);
    cv::threshold(changed, changed, leastStep, 255, cv::THRESH_BINARY);
    if (cv::countNonZero(changed) > side * side / 3)
        return std::nullopt;
    cv::morphologyEx(changed, changed, cv::MORPH_CLOSE, cv::Mat::ones(7, 7, CV_8U));

    cv::Mat labels;
    cv::Mat statistics;
    cv::Mat centres;
    QList<QRectF> boxes;
    for (int part = cv::connectedComponentsWithStats(changed, labels, statistics, centres) - 1; part > 0; --part) {
        const auto value = [&](int which) { return statistics.at<int>(part, which); };
        const QRectF box(value(cv::CC_STAT_LEFT), value(cv::CC_STAT_TOP), value(cv::CC_STAT_WIDTH),
                         value(cv::CC_STAT_HEIGHT));
        // Trail cameras stamp the time along the top or the bottom.
        if (value(cv::CC_STAT_AREA) >= leastPixels && box.bottom() > stampHeight && box.top() < side - stampHeight)
            boxes.append({box.topLeft() / side, box.size() / side});
    }
    std::ranges::stable_sort(boxes, std::greater(), [](const QRectF &box) { return box.width() * box.height(); });
    return boxes;
}

} // namespace taxoscope
