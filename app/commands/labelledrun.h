#pragma once

#include "app/commands/batchrun.h"
#include "app/commands/setup.h"
#include "engine/evaluation/answertally.h"
#include "engine/evaluation/labelledset.h"
#include "engine/session/tuner.h"

namespace taxoscope {

/// A run over photos whose classes are known.
class LabelledRun : public BatchRun
{
public:
    /// The subfolders are the truth, unless there is a table of it.
    [[nodiscard]] static Result<std::unique_ptr<LabelledRun>> open(const Setup &setup, const QString &folder,
                                                                   const QString &table = {});
    LabelledRun(const Setup &setup, LeafMatcher matcher, const LabelledSet &set);

    [[nodiscard]] const LeafMatcher &matcher() const { return m_matcher; }
    [[nodiscard]] Result<RunPtr> measure(const MethodChoice &method);
    /// Of the last of those.
    [[nodiscard]] AnswerTally answers() const;
    /// Reads the photos, if no run has.
    [[nodiscard]] Result<Tuner> tuner();

private:
    /// With their classes. A decision on a picture that had the path before gives way to the label.
    [[nodiscard]] std::vector<std::pair<const Photo *, NodeId>> labelledPhotos() const;

    LeafMatcher m_matcher;
    LabelledSet m_set;
};

} // namespace taxoscope
