#pragma once

#include "engine/base/result.h"

#include <QMap>

namespace taxoscope {

/// An LLM's answer about a class, as the text encoder gets it.
struct Description
{
    QString text;
    QString group = {}; // empty if unknown
    int level = 0;      // from coarse to fine, in HieC and HieT
    QString question = {};
    QString model = {};
    bool enabled = true;
};

/// By the name of the class.
using DescriptionSet = QMap<QString, QList<Description>>;

/// Reads the papers' forms and ours. `source` names the text in a failure.
[[nodiscard]] Result<DescriptionSet> parseDescriptions(const QString &text, const QString &source);

/// Writes our form, in which each text is an object that tells where it came from.
[[nodiscard]] QString formatDescriptions(const DescriptionSet &set);

} // namespace taxoscope
