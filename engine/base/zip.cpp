#include "engine/base/zip.h"

#include <QDateTime>
#include <QFile>
#include <archive.h>
#include <archive_entry.h>

namespace taxoscope {
namespace {

constexpr std::size_t blockSize = 1 << 16;

/// Calls `visit(name, archive)` for each member until it gives false.
Result<> walk(const QString &path, const auto &visit)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    int status = archive_read_open_filename(zip.get(), QFile::encodeName(path).constData(), blockSize);
    for (archive_entry *entry = nullptr; status == ARCHIVE_OK || status == ARCHIVE_WARN;) {
        status = archive_read_next_header(zip.get(), &entry);
        if ((status == ARCHIVE_OK || status == ARCHIVE_WARN)
            && !visit(QString::fromUtf8(archive_entry_pathname(entry)), zip.get()))
            return {};
    }
    if (status == ARCHIVE_EOF)
        return {};
    return failure(Tr::tr("%1 cannot be read as a zip archive (%2); download it again.")
                       .arg(path, QString::fromUtf8(archive_error_string(zip.get()))));
}

} // namespace

Result<QStringList> listZip(const QString &path)
{
    QStringList members;
    const auto note = [&](const QString &name, archive *) {
        members.append(name);
        return true;
    };
    return walk(path, note).transform([&] { return members; });
}

Result<QByteArray> readZipMember(const QString &path, const QString &member, qint64 mostBytes)
{
    QByteArray content;
    la_ssize_t last = -1;
    const auto read = [&](const QString &name, archive *zip) {
        if (name != member)
            return true;
        for (QByteArray block(blockSize, 0);
             content.size() <= mostBytes && (last = archive_read_data(zip, block.data(), blockSize)) > 0;)
            content.append(block.constData(), last);
        return false;
    };
    return walk(path, read).and_then([&]() -> Result<QByteArray> {
        if (last != 0)
            return failure(Tr::tr("%1 in %2 is missing, damaged or too large.").arg(member, path));
        return content;
    });
}

Result<QByteArray> makeZip(const QList<std::pair<QString, QByteArray>> &members)
{
    QByteArray bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const auto append = [](archive *, void *target, const void *data, std::size_t size) {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    bool isSound = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto &[name, content] : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        isSound = isSound && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK
            && archive_write_data(zip.get(), content.constData(), static_cast<std::size_t>(content.size()))
                == content.size();
    }
    if (!isSound || archive_write_close(zip.get()) != ARCHIVE_OK)
        return failure(
            Tr::tr("The archive cannot be made (%1).").arg(QString::fromUtf8(archive_error_string(zip.get()))));
    return bytes;
}

} // namespace taxoscope
