#include "engine/prompts/blend.h"

#include "engine/base/result.h"

namespace taxoscope {

QString Blend::text() const
{
    const QString names =
        templates > 0 ? Tr::tr("names, %1% in a template").arg(qRound(templates * 100)) : Tr::tr("bare names");
    return descriptions > 0 ? Tr::tr("%1, drawn %2% toward any descriptions").arg(names).arg(qRound(descriptions * 100))
                            : names;
}

} // namespace taxoscope
