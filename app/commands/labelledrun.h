#pragma once

#include "app/commands/batchrun.h"
#include "engine/evaluation/labelledset.h"
#include "engine/evaluation/metrics.h"

namespace taxoscope {

/// A run over a folder whose subfolders are the truth.
class LabelledRun : public BatchRun
{
public:
    [[nodiscard]] static Result<std::unique_ptr<LabelledRun>>
    open(const Options &options, const HierarchyPtr &hierarchy, const QString &folder);
    LabelledRun(const Options &options, const HierarchyPtr &hierarchy, const LabelledSet &set);

    /// None if no photo could be read.
    [[nodiscard]] Result<std::optional<Metrics>> measure(const MethodChoice &method);

private:
    HierarchyPtr m_tree;
    QHash<QString, NodeId> m_truth;
};

/// The method with its λ chosen on the validation photos, if it has one and there are any.
[[nodiscard]] Result<MethodChoice> tuned(MethodChoice method, const Options &options, const HierarchyPtr &hierarchy);

} // namespace taxoscope
