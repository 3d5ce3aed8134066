#include "engine/evaluation/difference.h"

#include "engine/base/result.h"
#include "engine/evaluation/wording.h"

#include <QLocale>

#include <cmath>
#include <numbers>
#include <ranges>

namespace taxoscope {
namespace {

/// The chance of a split at least this uneven, if either were as likely.
double signTest(int first, int second)
{
    const int tosses = first + second;
    double tail = 0;
    for (int heads = 0; heads <= std::min(first, second); ++heads)
        tail += std::exp(std::lgamma(tosses + 1) - std::lgamma(heads + 1) - std::lgamma(tosses - heads + 1)
                         - (tosses * std::numbers::ln2));
    return std::min(1., 2 * tail);
}

} // namespace

Difference Difference::between(const Run &before, const Run &after)
{
    Difference difference;
    if (before.hierarchyTitle != after.hierarchyTitle)
        return difference;
    std::vector<int> changes;
    for (const auto &[path, now] : std::views::zip(after.paths, after.outcomes)) {
        const Outcome *then = before.find(path);
        if (!then)
            continue;
        difference.fixed += fixes(*then, now) ? 1 : 0;
        difference.broken += fixes(now, *then) ? 1 : 0;
        changes.push_back(after.hierarchy->distance(now.truth, now.predicted)
                          - before.hierarchy->distance(then->truth, then->predicted));
    }
    difference.photos = static_cast<int>(changes.size());
    difference.coversAll = difference.photos == std::max(before.paths.size(), after.paths.size());
    difference.pValue = signTest(difference.fixed, difference.broken);
    if (!changes.empty())
        difference.hd1Change = Estimate::meanOf(changes);
    return difference;
}

QString Difference::verdict() const
{
    constexpr double significance = 0.05;
    constexpr int fewestPhotos = 30; // for the normal approximation
    if (photos == 0)
        return Tr::tr("These runs differ in their hierarchy, or have no photo in common.");
    const auto judged = [](bool isReal) { return isReal ? Tr::tr("more than noise") : Tr::tr("within noise"); };
    const QString chance = pValue < 0.001 ? Tr::tr("p < %L1").arg(0.001) : Tr::tr("p = %L1").arg(pValue, 0, 'g', 2);
    const QString scope = coversAll ? QString() : Tr::tr("Photos in both: %L1.").arg(photos) + u' ';
    return scope
        + Tr::tr("Top-1 %1 points: %2 (%3). HD@1 %4 ± %5: %6.")
              .arg(signedText(100. * (fixed - broken) / photos, 1), judged(pValue < significance), chance,
                   signedText(hd1Change.value, 3), QLocale().toString(hd1Change.high - hd1Change.value, 'f', 3),
                   judged(photos >= fewestPhotos && (hd1Change.low > 0 || hd1Change.high < 0)));
}

} // namespace taxoscope
