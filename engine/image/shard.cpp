#include "engine/image/shard.h"

#include "engine/base/hash.h"

#include <QtEndian>

namespace taxoscope {

bool Shard::holds(const QString &relativePath) const
{
    return qFromBigEndian<quint64>(contentHash(relativePath.toUtf8()).constData()) % count == index - 1;
}

} // namespace taxoscope
