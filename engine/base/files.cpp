#include "engine/base/files.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace taxoscope {

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray content = file.readAll();
        if (file.error() == QFile::NoError)
            return content;
    }
    return failure(Tr::tr("Cannot read %1 (%2); check the path and its permissions.").arg(path, file.errorString()));
}

Result<QString> readTextFile(const QString &path)
{
    return readFile(path).and_then([&](const QByteArray &bytes) -> Result<QString> {
        QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                               QStringDecoder::Flag::Stateless);
        QString text = decoder(bytes);
        if (decoder.hasError() || text.contains(QChar::Null))
            return failure(Tr::tr("%1 is not UTF-8 text; save it with the UTF-8 encoding.").arg(path));
        return text;
    });
}

Result<> writeFile(const QString &path, QByteArrayView content)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(content.data(), content.size()) == content.size()
        && file.commit()) {
        return {};
    }
    return failure(Tr::tr("Cannot write %1 (%2); check that the folder exists, is writable and has free space.")
                       .arg(path, file.errorString()));
}

} // namespace taxoscope
