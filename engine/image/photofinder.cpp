#include "engine/image/photofinder.h"

#include "engine/base/result.h"
#include "engine/image/photoformat.h"

#include <algorithm>
#include <filesystem>
#include <queue>
#include <set>

using namespace Qt::StringLiterals;
namespace fs = std::filesystem;

namespace taxoscope {
namespace {

bool isClutter(const QString &name)
{
    static const QStringList names = {
        u"@eaDir"_s,   u"System Volume Information"_s, u"$RECYCLE.BIN"_s, u"#recycle"_s, u"__MACOSX"_s, u"lost+found"_s,
        u"Thumbs.db"_s};
    // A THM file is the thumbnail of a video.
    return name.startsWith(u'.') || names.contains(name, Qt::CaseInsensitive)
        || name.endsWith(u".thm", Qt::CaseInsensitive);
}

bool hasPhotoExtension(const QString &path)
{
    return photoExtensions().contains(path.section(u'.', -1), Qt::CaseInsensitive);
}

QString join(const QString &folder, const QString &name)
{
    return folder.isEmpty() || folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

bool isWithin(const fs::path &path, const fs::path &folder)
{
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Walks with std::filesystem, which unlike QDir reports unreadable folders and names that are not UTF-8.
class Finder
{
public:
    explicit Finder(std::stop_token stop)
        : m_stop(std::move(stop))
    {
    }

    void add(const QString &path)
    {
        std::error_code error;
        const fs::directory_entry entry(fs::path(path.toStdU16String()), error);
        if (entry.is_directory(error)) {
            m_root = fs::canonical(entry, error);
            addFolder(entry, {path, {}});
            for (; !m_links.empty(); m_links.pop())
                addFolder(m_links.front().first, m_links.front().second);
        } else if (!entry.exists(error)) {
            m_found.skipped.push_back({path, Tr::tr("There is no such file or folder.")});
        } else if (const QString name = path.section(u'/', -1); !name.startsWith(u"._")) {
            addFile(entry, {path, name});
        }
    }

    FoundPhotos finish() &&
    {
        std::ranges::sort(m_found.photos, {}, &PhotoFile::path);
        const auto repeats = std::ranges::unique(m_found.photos, {}, &PhotoFile::path);
        m_found.photos.erase(repeats.begin(), repeats.end());
        return std::move(m_found);
    }

private:
    void addFolder(const fs::path &folder, const PhotoFile &place)
    {
        std::error_code error;
        if (!m_visited.insert(fs::canonical(folder, error)).second)
            return;
        std::set<fs::directory_entry> entries;
        for (fs::directory_iterator next(folder, error); !error && next != fs::end(next); next.increment(error))
            entries.insert(*next);
        if (error) {
            m_found.skipped.push_back(
                {place.path, Tr::tr("The folder cannot be read (%1).").arg(QString::fromStdString(error.message()))});
        }
        for (const fs::directory_entry &entry : entries) {
            if (m_stop.stop_requested())
                return;
            addEntry(entry, place);
        }
    }

    void addEntry(const fs::directory_entry &entry, const PhotoFile &folder)
    {
        const std::string bytes = entry.path().filename().string();
        const QString name = QString::fromStdString(bytes);
        if (isClutter(name))
            return;
        const PhotoFile place{join(folder.path, name), join(folder.relativePath, name)};
        std::error_code error;
        const bool isFolder = entry.is_directory(error);
        if (!QByteArrayView(bytes).isValidUtf8()) {
            if (isFolder || hasPhotoExtension(name))
                m_found.skipped.push_back({place.path, Tr::tr("Its name is not valid UTF-8; rename it.")});
        } else if (!isFolder) {
            addFile(entry, place);
        } else if (!entry.is_symlink(error)) {
            addFolder(entry, place);
        } else if (!isWithin(m_root, fs::canonical(entry, error))) { // else it would pull in all beside the root
            m_links.emplace(entry, place);
        }
    }

    void addFile(const fs::directory_entry &entry, const PhotoFile &place)
    {
        std::error_code error;
        if (entry.is_regular_file(error)) {
            // Sound files and cameras' small copies of videos start as videos do, so those go by their extension.
            if (hasPhotoExtension(place.path)
                || !std::ranges::contains(std::array{PhotoFormat::Unknown, PhotoFormat::Video},
                                          photoFormatOf(place.path)))
                m_found.photos.push_back(place);
        } else if (hasPhotoExtension(place.path)) {
            m_found.skipped.push_back({place.path, Tr::tr("It is a broken link, or not an ordinary file.")});
        }
    }

    std::stop_token m_stop;
    fs::path m_root;
    std::set<fs::path> m_visited;
    std::queue<std::pair<fs::path, PhotoFile>> m_links; // followed last, so that folders keep their real names
    FoundPhotos m_found;
};

} // namespace

QStringList FoundPhotos::paths() const
{
    QStringList result;
    for (const PhotoFile &photo : photos)
        result.append(photo.path);
    return result;
}

FoundPhotos findPhotos(const QStringList &paths, const std::stop_token &stop)
{
    Finder finder(stop);
    for (const QString &path : paths)
        finder.add(path);
    return std::move(finder).finish();
}

} // namespace taxoscope
