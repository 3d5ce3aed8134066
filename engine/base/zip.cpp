#include "engine/base/zip.h"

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

} // namespace taxoscope
