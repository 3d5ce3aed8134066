#pragma once

#include "engine/base/result.h"

#include <QDir>

#include <optional>

namespace taxoscope {

/// One repository's folder in the Hugging Face cache, which other programs share.
class HubCache
{
public:
    explicit HubCache(const QString &repository);

    /// The commit that `main` stood at when its files were fetched; empty if none were.
    [[nodiscard]] QString commit() const;
    [[nodiscard]] std::optional<QString> find(const QString &commit, const QString &fileName) const;

    [[nodiscard]] bool isKnownAbsent(const QString &commit, const QString &fileName) const;
    void noteAbsent(const QString &commit, const QString &fileName) const;

    [[nodiscard]] QString blobPath(const QString &checksum) const;
    [[nodiscard]] QString lockPath(const QString &checksum) const;

    /// Enters a complete blob under its file name, and returns that path.
    [[nodiscard]] Result<QString> link(const QString &commit, const QString &fileName, const QString &checksum) const;

    /// In bytes, with partial downloads.
    [[nodiscard]] qint64 size() const;
    [[nodiscard]] Result<> remove() const;

    /// The checksum that a cached file is stored under; empty for any other file.
    [[nodiscard]] static QString expectedChecksum(const QString &path);

    /// Removes a cached file together with its blob.
    static void discard(const QString &path);

private:
    QDir m_folder;
};

[[nodiscard]] QString pathFromEnvironment(const char *variable, const QString &fallback);

/// The folder that holds the cache and the access token, unless variables say otherwise.
[[nodiscard]] QString hubHome();

/// Whether `text` is a SHA-1 or a SHA-256 in hexadecimal, and so is safe in a path.
[[nodiscard]] bool isChecksum(const QString &text);

/// A file's checksum of the same kind as `like`: Git's blob SHA-1, which the hub uses for small files, or SHA-256.
/// Empty if the file cannot be read.
[[nodiscard]] QString checksumOf(const QString &path, const QString &like = {});

} // namespace taxoscope
