#include "engine/project/moves.h"

#include "engine/session/photolist.h"

#include <QFileInfo>

namespace taxoscope {

Moves whereabouts(const QHash<QString, QByteArray> &hashByLostPath, const PhotoList &photos)
{
    QSet<QByteArray> wanted(hashByLostPath.begin(), hashByLostPath.end());
    wanted.remove({});
    QHash<QByteArray, QString> fileByHash;
    for (const Photo &photo : wanted.isEmpty() ? std::span<const Photo>() : photos.all()) {
        if (!photo.encoded || !wanted.contains(photo.encoded->content))
            continue;
        if (const QString file = Cutout::of(photo.path).file; QFileInfo::exists(file))
            fileByHash.tryInsert(photo.encoded->content, file);
    }
    Moves moves;
    for (const auto &[path, hash] : hashByLostPath.asKeyValueRange()) {
        if (fileByHash.contains(hash))
            moves.insert(path, Cutout{fileByHash[hash], Cutout::of(path).box}.path());
    }
    return moves;
}

Moves movesOfDecided(const Workspace &workspace, const PhotoList &photos)
{
    QHash<QString, QByteArray> lost;
    for (const auto &[path, decision] : workspace.decisions.asKeyValueRange()) {
        const int index = photos.indexOf(path);
        if (index < 0 || !photos.at(index).encoded || !photos.at(index).decisionIn(workspace.decisions))
            lost.insert(path, decision.photo.hash);
    }
    return whereabouts(lost, photos);
}

} // namespace taxoscope
