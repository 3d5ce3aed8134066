#pragma once

#include "engine/evaluation/run.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/image/photofinder.h"

namespace taxoscope {

/// A label is a class's name, or the folders that a photo lies in, of which one is. `noNode` if it names no one leaf.
[[nodiscard]] NodeId leafForLabel(const QString &label, const LeafMatcher &matcher);

/// Says why that found none, and names the nearest leaf. Slow.
[[nodiscard]] QString whyUnmatched(const QString &label, const LeafMatcher &matcher);

/// Reads a table with a column of files and one of labels, and gives each row's label to the one of `paths` that it
/// means: a row may give the whole path, its end, or a path from the table's folder.
struct LabelTable
{
    /// Decides between the columns of a table that has both.
    enum class Holds : std::uint8_t { Truth, Predictions };

    [[nodiscard]] static Result<LabelTable> read(const QString &file, const QStringList &paths,
                                                 Holds holds = Holds::Truth);

    QHash<QString, QString> labelByPath;
    /// Files that are not among `paths`, with their labels. Relative ones start from the table's folder.
    QList<std::pair<QString, QString>> others;
};

/// Another classifier's predictions, as a run on the photos that `known` has.
struct OutsideRun
{
    [[nodiscard]] static Result<OutsideRun> read(const QString &file, const Run &known, const LeafMatcher &matcher);

    RunPtr run;
    /// Predictions that match no leaf, with their counts. Their photos are not in the run.
    QMap<QString, int> unmatched;
    QStringList warnings;
};

} // namespace taxoscope
