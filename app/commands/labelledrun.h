#pragma once

#include "app/commands/batchrun.h"
#include "app/commands/setup.h"
#include "engine/evaluation/labelledset.h"
#include "engine/session/tuner.h"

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

    /// Reads the photos, if no run has.
    [[nodiscard]] Result<Tuner> tuner();

private:
    HierarchyPtr m_tree;
    QHash<QString, NodeId> m_truth;
};

/// The method with its descriptions, tuned on the validation photos if there are any.
[[nodiscard]] Result<MethodChoice> prepared(const MethodChoice &method, const Setup &setup);

} // namespace taxoscope
