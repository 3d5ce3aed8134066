#pragma once

#include <QString>

namespace taxoscope {

struct LlmChoice
{
    QString provider = QStringLiteral("compatible");
    QString url = {}; // overrides the provider's
    QString model = {};
};

} // namespace taxoscope
