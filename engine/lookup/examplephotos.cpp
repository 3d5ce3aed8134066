#include "engine/lookup/lookup.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/net/http.h"
#include "engine/net/taxa/inaturalist.h"
#include "engine/store/cache.h"

#include <QDir>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Result<> savePhoto(const INaturalist::OpenPhoto &photo, const QString &path, const std::stop_token &stop)
{
    if (QFileInfo::exists(path))
        return {};
    QDir().mkpath(QFileInfo(path).path());
    return fetch({photo.url}, stop)
        .transform_error([&](const QString &cause) {
            return Tr::tr("Cannot fetch a photo from %1 (%2); try again.").arg(photo.url.host(), cause);
        })
        .and_then([&](const QByteArray &content) { return writeFile(path, content); });
}

} // namespace

Result<QString> Lookup::photos(const Hierarchy &hierarchy, NodeId branch, int perClass, const QString &folder) const
{
    constexpr std::size_t mostClasses = 300;
    constexpr qsizetype longestName = 120; // a folder whose name is cut no longer matches its class
    const auto leaves = hierarchy.leavesBelow(branch)
        | std::views::filter([&](NodeId leaf) { return hierarchy.node(leaf).isActive; })
        | std::ranges::to<std::vector>();
    if (leaves.size() > mostClasses)
        return failure(
            Tr::tr("That is %L1 classes, and the limit is %L2; use a part of the hierarchy, or switch the rest off.")
                .arg(leaves.size())
                .arg(mostClasses));
    Cache cache = Cache::quiet();
    INaturalist iNaturalist(cache, stop);
    const QString creditsPath = QDir(folder).filePath(u"credits.csv"_s);
    const Result<QString> earlier = QFileInfo::exists(creditsPath)
        ? readTextFile(creditsPath)
        : formatCsvRow(u"file label licence attribution observation"_s.split(u' '));
    if (!earlier)
        return earlier;
    QString credits = *earlier;
    qsizetype count = 0;
    QStringList lacking;
    for (const auto &[index, leaf] : std::views::enumerate(leaves)) {
        progress(index, std::ssize(leaves));
        const Node &node = hierarchy.node(leaf);
        const auto found = node.scientificName.isEmpty() ? QList<INaturalist::OpenPhoto>()
                                                         : iNaturalist.photosOf(node.scientificName, perClass);
        if (!found)
            return failure(found.error());
        if (found->isEmpty())
            lacking.append(node.displayName());
        for (const INaturalist::OpenPhoto &photo : *found) {
            const QString file = u"%1/%2.jpg"_s.arg(safeFileName(node.name, longestName), photo.id);
            if (const QString row =
                    formatCsvRow({file, node.name, photo.licence, photo.attribution, photo.observation});
                !credits.contains(row))
                credits += row;
            // The credit comes first, so that no photo is ever there without it.
            QDir().mkpath(folder);
            if (const Result<> saved = writeFile(creditsPath, credits.toUtf8()).and_then([&] {
                    return savePhoto(photo, folder + u'/' + file, stop);
                });
                !saved)
                return failure(saved.error());
            ++count;
        }
    }
    const QString report = Tr::tr("Photos: %L1, with their credits in credits.csv.").arg(count);
    return lacking.isEmpty() ? report
                             : report + u' '
            + Tr::tr("Classes without a scientific name or an open photo: %L1, such as “%2”.")
                  .arg(lacking.size())
                  .arg(lacking.first());
}

} // namespace taxoscope
