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
};

/// One method's predictions for labelled photos. Immutable.
struct Run : RunInfo
{
    Run(RunInfo info, HierarchyPtr tree, QStringList photos, std::vector<Outcome> results);

    [[nodiscard]] const Outcome *find(const QString &path) const;
    [[nodiscard]] bool predictsLike(const Run &other) const;
    /// Those whose truth lies in a branch.
    [[nodiscard]] std::vector<Outcome> within(NodeId branch) const;
    /// With a star if it is tuned.
    [[nodiscard]] QString markedTitle() const { return isTuned ? title + u'*' : title; }

    HierarchyPtr hierarchy;
    QStringList paths;
    std::vector<Outcome> outcomes; // for those
    QString dataSet;               // the name of the folder that they share
    Metrics metrics;
    QHash<QString, qsizetype> indexByPath;
};

using RunPtr = std::shared_ptr<const Run>;

/// Such as "haprompts:lp+g+crm".
[[nodiscard]] QString titleOf(const MethodChoice &choice);

[[nodiscard]] MethodChoice markedTuned(MethodChoice choice, const QStringList &paths);

/// The deepest folder that holds them all, absolute and with a slash at its end.
[[nodiscard]] QString commonFolder(const QStringList &paths);

/// Two runs on the photos that both have.
struct Difference
{
    [[nodiscard]] static Difference between(const Run &before, const Run &after);

    /// Says whether top-1 and HD@1 differ by more than noise.
    [[nodiscard]] QString verdict() const;

    int photos = 0;
    int fixed = 0;
    int broken = 0;
    /// McNemar's exact test of those two counts.
    double pValue = 1;
    Estimate hd1Change;
};

} // namespace taxoscope
