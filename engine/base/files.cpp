#include "engine/base/files.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <sys/file.h>
#endif

using namespace Qt::StringLiterals;

namespace taxoscope {

std::unexpected<QString> cannotRead(const QString &path, const QString &cause)
{
    return failure(Tr::tr("Cannot read %1 (%2); check the path and its permissions.").arg(path, cause));
}

std::unexpected<QString> cannotWrite(const QString &path, const QString &cause)
{
    return failure(
        Tr::tr("Cannot write %1 (%2); check that the folder exists, is writable and has free space.").arg(path, cause));
}

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray content = file.readAll();
        if (file.error() == QFile::NoError)
            return content;
    }
    return cannotRead(path, file.errorString());
}

Result<QString> readTextFile(const QString &path)
{
    return readFile(path).and_then([&](const QByteArray &bytes) { return decodeText(bytes, path); });
}

Result<QString> decodeText(const QByteArray &bytes, const QString &source)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return failure(Tr::tr("%1 is not UTF-8 text; save it with the UTF-8 encoding.").arg(source));
    return text;
}

Result<> writeFile(const QString &path, QByteArrayView content)
{
    if (QFileInfo(path).isOther()) { // a pipe or a device, which cannot be replaced
        QFile stream(path);
        if (stream.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
            && stream.write(content.data(), content.size()) == content.size())
            return {};
        return cannotWrite(path, stream.errorString());
    }
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(content.data(), content.size()) == content.size()
        && file.commit()) {
        return {};
    }
    return cannotWrite(path, file.errorString());
}

Result<> checkWritable(const QString &path)
{
    QSaveFile file(path);
    if (QFileInfo(path).isOther() || file.open(QIODevice::WriteOnly))
        return {};
    return cannotWrite(path, file.errorString());
}

bool tryLock(const QFile &file)
{
#ifdef Q_OS_WIN
    OVERLAPPED pastAnyEnd{}; // a lock there keeps no reader out
    pastAnyEnd.OffsetHigh = MAXLONG;
    return LockFileEx(HANDLE(_get_osfhandle(file.handle())), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1,
                      0, &pastAnyEnd)
        || GetLastError() != ERROR_LOCK_VIOLATION;
#else
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#endif
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString commonFolder(const QStringList &paths)
{
    QString shared = paths.value(0);
    for (const QString &path : paths)
        shared.truncate(std::ranges::mismatch(std::as_const(shared), path).in1 - shared.cbegin());
    const QString folder = QDir::cleanPath(QDir::current().absoluteFilePath(shared.left(shared.lastIndexOf(u'/') + 1)));
    return folder.endsWith(u'/') ? folder : folder + u'/';
}

bool liesIn(const QString &path, const QString &folder)
{
    for (qsizetype start = path.indexOf(folder); start >= 0; start = path.indexOf(folder, start + 1)) {
        if ((start == 0 || path[start - 1] == u'/') && QStringView(path).sliced(start + folder.size()).startsWith(u'/'))
            return true;
    }
    return false;
}

QString safeFileName(const QString &name, qsizetype longest)
{
    static const QRegularExpression unsafe(
        uR"([<>:"/\\|?*\x00-\x1f]|\A\.|[. ]\z|\A(?i:(?=(con|prn|aux|nul|com\d|lpt\d)\z)))"_s);
    return name.simplified().left(longest).replace(unsafe, u"_"_s);
}

QString absolutePath(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace taxoscope
