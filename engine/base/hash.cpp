#include "engine/base/hash.h"

#include <QFile>
#include <xxhash.h>

#include <memory>

namespace taxoscope {
namespace {

QByteArray bytesOf(XXH128_hash_t hash)
{
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, hash);
    return QByteArrayView::fromArray(canonical.digest).toByteArray();
}

} // namespace

QByteArray contentHash(QByteArrayView content)
{
    return bytesOf(XXH3_128bits(content.data(), static_cast<size_t>(content.size())));
}

QByteArray fileHash(const QString &path)
{
    constexpr qint64 pieceSize = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    for (QByteArray piece; !(piece = file.read(pieceSize)).isEmpty();)
        XXH3_128bits_update(state.get(), piece.constData(), static_cast<size_t>(piece.size()));
    return file.error() == QFile::NoError ? bytesOf(XXH3_128bits_digest(state.get())) : QByteArray();
}

} // namespace taxoscope
