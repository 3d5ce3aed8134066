#include "engine/scoring/classvectors.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace taxoscope {
namespace {

Embedding between(Embedding from, const Embedding &to, float share)
{
    for (auto &&[value, target] : std::views::zip(from, to))
        value = std::lerp(value, target, share);
    return from;
}

} // namespace

Embedding BlendParts::blended(Blend weights) const
{
    constexpr std::size_t mostDescriptions = 5;
    constexpr float longestStep = 0.5F;
    // Normalising in full would favour described classes over the others; not at all, the reverse.
    constexpr float normalisation = 0.25F;

    Embedding name = normalized(meanOf(names));
    if (!templates.empty())
        name = normalized(between(name, meanOf(templates), weights.templates));
    std::vector<Embedding> chosen(std::min(descriptions.size(), mostDescriptions));
    const auto nearness = [&](const Embedding &description) { return dot(description, name); };
    std::ranges::partial_sort_copy(descriptions, chosen, std::greater(), nearness, nearness);
    chosen.append_range(ownDescriptions);
    if (chosen.empty())
        return name;

    const Embedding target = normalized(meanOf(chosen));
    const float distance = std::sqrt(std::max(2 - (2 * dot(name, target)), longestStep * longestStep));
    const Embedding moved = between(name, target, weights.descriptions * longestStep / distance);
    return scaled(moved, std::pow(lengthOf(moved), -normalisation));
}

} // namespace taxoscope
