#pragma once

#include "engine/evaluation/labels.h"

namespace taxoscope {

/// The photos of a folder whose class is known.
struct LabelledSet
{
    /// A photo's class is the one that `decided` gives for its absolute path, else that of its row in `table` if there
    /// is one, else that of its `stored` label, else the one leaf that the folders between it and `folder` match.
    [[nodiscard]] static Result<LabelledSet> read(const QString &folder, const LeafMatcher &matcher,
                                                  const QString &table = {}, const QHash<QString, NodeId> &decided = {},
                                                  const QHash<QString, QString> &stored = {});

    /// The same, but it fails without any. Its paths are absolute.
    [[nodiscard]] static Result<LabelledSet> readExamples(const QString &folder, const LeafMatcher &matcher);

    QStringList paths;
    QHash<QString, NodeId> truth; // by path
    std::vector<SkippedFile> skipped;
    /// What their labels say, whatever was decided.
    QHash<QString, NodeId> labelled = {};
};

} // namespace taxoscope
