#pragma once

#include "engine/survey/record.h"

namespace taxoscope {

/// What stands for a photo, in words that are no surer than its probability.
struct AnswerText
{
    [[nodiscard]] static AnswerText of(const Record &record);

    QString headline;
    QString explanation = {};
    QString secondName = {};
    QString lineage = {};
    /// About the regional checklist.
    QString flag = {};
};

/// The groups above a node, widest first.
[[nodiscard]] QStringList ancestorNames(const Hierarchy &hierarchy, NodeId node);

[[nodiscard]] QString lineageText(const QStringList &names);

} // namespace taxoscope
