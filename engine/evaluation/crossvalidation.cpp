#include "engine/evaluation/crossvalidation.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace taxoscope {

Selection crossValidate(std::span<const std::vector<int>> distances, std::size_t baseline)
{
    constexpr std::size_t foldCount = 5;
    const auto sumIn = [&](std::size_t candidate, std::size_t fold) {
        return std::ranges::fold_left(distances[candidate] | std::views::drop(fold) | std::views::stride(foldCount), 0,
                                      std::plus());
    };
    const auto total = [&](std::size_t candidate) {
        return std::reduce(distances[candidate].begin(), distances[candidate].end());
    };
    const auto bestBy = [&](const auto &cost) {
        return std::ranges::min(std::views::iota(std::size_t{0}, distances.size()), {}, [&](std::size_t candidate) {
            return std::pair(cost(candidate), candidate != baseline);
        });
    };
    int heldOut = 0;
    for (std::size_t fold = 0; fold < foldCount; ++fold)
        heldOut +=
            sumIn(bestBy([&](std::size_t candidate) { return total(candidate) - sumIn(candidate, fold); }), fold);
    return {heldOut < total(baseline) ? bestBy(total) : baseline,
            heldOut / static_cast<double>(distances.front().size())};
}

} // namespace taxoscope
