#pragma once

#include "engine/image/fingerprint.h"
#include "engine/project/file/projectfile.h"

namespace taxoscope {

/// A project's rows about photos. Writes queue up in its file.
class PhotoTable
{
public:
    explicit PhotoTable(ProjectFile &file)
        : m_file(file)
    {
    }

    /// Opens it after all others, unless it is open.
    void add(const QString &path, qint64 place);
    void setLabel(const QString &path, const QString &label);
    void setCleared(const QString &path, bool isCleared);
    void close(const QString &path);
    void closeAll();

    [[nodiscard]] Fingerprint fingerprintOf(const QString &path) const;
    void setFingerprint(const QString &path, const Fingerprint &fingerprint);
    [[nodiscard]] QStringList pathsWith(const QByteArray &hash) const;
    /// The paths of its boxes.
    [[nodiscard]] QStringList boxesOf(const QString &file) const;
    /// Hands all that is known of one path to another, except where that has its own.
    void move(const QString &from, const QString &to);

private:
    ProjectFile &m_file;
};

} // namespace taxoscope
