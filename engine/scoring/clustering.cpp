#include "engine/scoring/clustering.h"

#include <opencv2/core.hpp>

namespace taxoscope {

std::vector<int> kMeans(std::span<const Embedding> points, int count)
{
    cv::Mat rows(static_cast<int>(points.size()), static_cast<int>(points.front().size()), CV_32F);
    for (int row = 0; const Embedding &point : points)
        std::ranges::copy(point, rows.ptr<float>(row++));
    std::vector<int> clusters;
    cv::setRNGSeed(1);
    cv::kmeans(rows, count, clusters, {cv::TermCriteria::COUNT, 100, 0}, 1, cv::KMEANS_PP_CENTERS);
    return clusters;
}

} // namespace taxoscope
