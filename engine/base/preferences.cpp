#include "engine/base/preferences.h"

#include "engine/base/language.h"

#include <QSettings>

namespace taxoscope::preferences {

qint64 cacheLimit()
{
    constexpr qint64 aMillionPhotos = 5'000'000'000;
    const qint64 stored = QSettings().value("cacheLimit").toLongLong();
    return stored > 0 ? stored : aMillionPhotos;
}

void setCacheLimit(qint64 bytes)
{
    QSettings().setValue("cacheLimit", bytes);
}

QString mirror()
{
    return QSettings().value("mirror").toString();
}

void setMirror(const QString &address)
{
    QString whole = address.trimmed();
    if (!whole.isEmpty() && !whole.contains(u"://"))
        whole.prepend(u"https://");
    QSettings().setValue("mirror", whole);
}

QString language()
{
    const QString stored = QSettings().value("language").toString();
    return interfaceLanguages().contains(stored) ? stored : QString();
}

void setLanguage(const QString &code)
{
    QSettings().setValue("language", code);
}

QString languageInForce()
{
    return language().isEmpty() ? languageFor(QLocale::system()) : language();
}

QString nameLanguage()
{
    const QLocale usual = language().isEmpty() ? QLocale() : QLocale(language());
    return QSettings().value("nameLanguage", QLocale::languageToCode(usual.language())).toString();
}

void setNameLanguage(const QString &code)
{
    QSettings().setValue("nameLanguage", code);
}

} // namespace taxoscope::preferences
