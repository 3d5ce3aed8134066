#pragma once

#include "engine/evaluation/metrics.h"
#include "engine/prompts/methodchoice.h"

namespace taxoscope {

/// What tells runs apart for the reader.
struct RunInfo
{
    /// `paths` are those of its photos.
    [[nodiscard]] static RunInfo of(const MethodChoice &choice, const QString &model, const QStringList &paths);

    QString title;
    QString model = {}; // empty for another classifier's predictions
    QString settings = {};
    /// Its settings were chosen on some of the same photos, so its figures flatter it.
    bool isTuned = false;
    QString hierarchyTitle = {};
};

/// One method's predictions for labelled photos. Immutable.
struct Run : RunInfo
{
    Run(RunInfo info, HierarchyPtr tree, QStringList photos, std::vector<Outcome> results);

    [[nodiscard]] const Outcome *find(const QString &path) const;
    /// In the same folder, and by the same hierarchy.
    [[nodiscard]] bool sharesDataSet(const Run &other) const
    {
        return folder == other.folder && hierarchyTitle == other.hierarchyTitle;
    }
    [[nodiscard]] bool predictsLike(const Run &other) const;
    /// Those whose truth lies in a branch.
    [[nodiscard]] std::vector<Outcome> within(NodeId branch) const;
    [[nodiscard]] Metrics metricsWithin(NodeId branch) const
    {
        return branch == rootNode ? metrics : Metrics::of(*hierarchy, within(branch));
    }
    /// With a star if it is tuned.
    [[nodiscard]] QString markedTitle() const { return isTuned ? title + u'*' : title; }

    HierarchyPtr hierarchy;
    QStringList paths;
    std::vector<Outcome> outcomes; // for those
    QString folder;                // that they share
    QString dataSet;               // its name
    Metrics metrics;
    QHash<QString, qsizetype> indexByPath;
};

using RunPtr = std::shared_ptr<const Run>;

/// For each run, a name that tells its data set from the others'.
[[nodiscard]] QStringList dataSetNames(const QList<RunPtr> &runs);

/// Among the runs on its data set, if there are others.
[[nodiscard]] bool isBest(const Run &run, Metric metric, const QList<RunPtr> &runs);

/// Such as "haprompts:lp+g+crm".
[[nodiscard]] QString titleOf(const MethodChoice &choice);

[[nodiscard]] MethodChoice markedTuned(MethodChoice choice, const QStringList &paths);

} // namespace taxoscope
