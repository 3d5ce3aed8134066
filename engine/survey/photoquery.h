#pragma once

#include "engine/session/photolist.h"
#include "engine/survey/record.h"

namespace taxoscope {

/// Which photos to review, and in what order.
struct PhotoQuery
{
    enum class Show : std::uint8_t { All, Undecided, Decided, Named, Unsure, Blank, Outside, Unlisted, Unreadable };
    enum class Order : std::uint8_t { ByFile, ByTime, LeastCertain, ByTaxon };

    /// Their indices. Frames that their boxes cover are left out.
    [[nodiscard]] QList<int> run(const PhotoList &photos, const Workspace &workspace) const;

    /// Whether its result stays the same as answers arrive.
    [[nodiscard]] bool isPlain() const { return *this == PhotoQuery{.folders = folders, .paths = paths}; }

    bool operator==(const PhotoQuery &) const = default;

    Show show = Show::All;
    Order order = Order::ByFile;
    /// With all below it.
    NodeKey taxon = NodeKey::None;
    /// Of the machine's answer. One that names nothing has zero.
    float leastProbability = 0;
    float greatestProbability = 1;
    QDate firstDay = {};
    QDate lastDay = {};
    /// Parts of a folder's path, of which one must fit. One that ends in a slash stands for whole names.
    QStringList folders = {};
    /// Of the only photos and boxes to show, unless it is empty. A frame stands for its boxes too.
    QSet<QString> paths = {};
    /// A photo's or a text's embedding. The most alike come first, whatever the order.
    Embedding likeness = {};
};

/// The first and the last day of all the years, months and dates in a text.
[[nodiscard]] std::pair<QDate, QDate> daysIn(const QString &text);

} // namespace taxoscope
