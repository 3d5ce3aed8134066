#pragma once

#include <QStringList>

#include <stop_token>
#include <vector>

namespace taxoscope {

struct SkippedFile
{
    QString path;
    QString reason;
};

struct PhotoFile
{
    [[nodiscard]] QString subfolder() const { return relativePath.section(u'/', 0, -2); }

    /// As given, joined with the path below it.
    QString path;
    /// Below the folder that was given; for a file given by itself, its name.
    QString relativePath;
};

struct FoundPhotos
{
    [[nodiscard]] QStringList paths() const;

    std::vector<PhotoFile> photos; // sorted by path
    std::vector<SkippedFile> skipped;
};

/// Searches files and folders for whatever has a photo's extension or content. Leaves out hidden files and the
/// clutter of operating systems, and follows links without going round in circles.
[[nodiscard]] FoundPhotos findPhotos(const QStringList &paths, const std::stop_token &stop = {});

} // namespace taxoscope
