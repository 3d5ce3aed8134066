#include "engine/evaluation/labelledset.h"

#include <map>

namespace taxoscope {
namespace {

Result<NodeId> matchFolders(const QString &relativeFolder, const LeafMatcher &matcher)
{
    Result<NodeId> leaf = failure(Tr::tr("It is not in a class subfolder."));
    for (const QString &name : relativeFolder.split(u'/', Qt::SkipEmptyParts)) {
        const Result<NodeId> next = matcher.match(name);
        if (leaf && next && next != leaf)
            return failure(Tr::tr("“%1” names two classes; move or rename the inner folder.").arg(relativeFolder));
        if (!leaf)
            leaf = next;
    }
    return leaf;
}

} // namespace

LabelledSet LabelledSet::fromFolder(const QString &folder, const LeafMatcher &matcher)
{
    FoundPhotos found = findPhotos({folder});
    LabelledSet set{{}, {}, std::move(found.skipped)};
    std::map<QString, Result<NodeId>> leafByFolder;
    for (const PhotoFile &photo : found.photos) {
        const QString subfolder = photo.relativePath.section(u'/', 0, -2);
        const auto [known, isNew] = leafByFolder.try_emplace(subfolder);
        Result<NodeId> &leaf = known->second;
        if (isNew)
            leaf = matchFolders(subfolder, matcher);
        if (leaf) {
            set.paths.append(photo.path);
            set.truth.insert(photo.path, *leaf);
        } else if (subfolder.isEmpty()) {
            set.skipped.push_back({photo.path, leaf.error()});
        } else if (isNew) {
            set.skipped.push_back({photo.path.section(u'/', 0, -2), leaf.error()});
        }
    }
    return set;
}

} // namespace taxoscope
