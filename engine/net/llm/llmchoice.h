#pragma once

#include <QString>

namespace taxoscope {

struct LlmChoice
{
    bool operator==(const LlmChoice &) const = default;

    QString provider = QStringLiteral("compatible");
    QString url = {}; // overrides the provider's
    QString model = {};
};

} // namespace taxoscope
