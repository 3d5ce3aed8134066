#pragma once

#include "engine/session/photo.h"

namespace taxoscope {

/// A photo's answer, or its lack of one, in plain words.
struct AnswerText
{
    [[nodiscard]] static AnswerText of(const Photo &photo, const HierarchyPtr &hierarchy);

    QString headline;
    QString explanation = {};
    QString secondName = {};
    QString lineage = {};
};

/// The groups above a node, widest first.
[[nodiscard]] QStringList ancestorNames(const Hierarchy &hierarchy, NodeId node);

[[nodiscard]] QString lineageText(const QStringList &names);

} // namespace taxoscope
