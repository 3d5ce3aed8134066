#include "engine/session/activity.h"

#include "engine/base/result.h"

namespace taxoscope {

QString Activity::text() const
{
    constexpr qint64 megabyte = 1'000'000;
    switch (kind) {
    case Kind::Idle:
        break;
    case Kind::FindingPhotos:
        return Tr::tr("Looking for photos…");
    case Kind::Preparing:
        return Tr::tr("Getting ready…");
    case Kind::Downloading:
        if (total < megabyte)
            return Tr::tr("Downloading the model…");
        return Tr::tr("Downloading the model, once: %L1 of %L2 MB").arg(done / megabyte).arg(total / megabyte);
    case Kind::EncodingTexts:
        return Tr::tr("Encoding names and descriptions, once: %L1 of %L2").arg(done).arg(total);
    case Kind::Asking:
        return Tr::tr("Asking the LLM: %L1 of %L2").arg(done).arg(total);
    case Kind::LookingUp:
        return Tr::tr("Looking up: %L1 of %L2").arg(done).arg(total);
    case Kind::Identifying:
        return Tr::tr("Identifying photos: %L1 of %L2").arg(done).arg(total);
    case Kind::Learning:
        return Tr::tr("Reading examples: %L1 of %L2").arg(done).arg(total);
    case Kind::LookingCloser:
        return Tr::tr("Searching frames that look blank: %L1 of %L2").arg(done).arg(total);
    }
    return {};
}

} // namespace taxoscope
