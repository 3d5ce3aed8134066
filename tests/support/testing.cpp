#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/net/hubcache.h"

#include <QImage>
#include <QPainter>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace taxoscope::testing {

QString sharedData(const QString &path)
{
    return QDir::cleanPath(QStringLiteral(TAXOSCOPE_SOURCE_DIR "/../shared/data/") + path);
}

QString testData(const QString &path)
{
    return QStringLiteral(TAXOSCOPE_SOURCE_DIR "/tests/data/") + path;
}

QString tinyModel()
{
    return testData(u"checkpoints/openclip-gelu"_s);
}

QString Scratch::path(const QString &name) const
{
    const QString result = QDir::cleanPath(m_folder.filePath(name));
    QDir().mkpath(QFileInfo(result).path());
    return result;
}

QString Scratch::write(const QString &name, const QByteArray &content) const
{
    return valueOf(writeFile(path(name), content).transform([&] { return path(name); }));
}

QString Scratch::copy(const QString &source, const QString &name) const
{
    if (!QFileInfo(source).isDir())
        return write(name, valueOf(readFile(source)));
    for (const QFileInfo &entry : QDir(source).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        copy(entry.filePath(), name + u'/' + entry.fileName());
    return path(name);
}

QString Scratch::draw(const QString &name, const QColor &color) const
{
    QImage picture(320, 240, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setBrush(color);
    painter.drawEllipse(picture.rect().center(), 90, 90);
    picture.save(path(name), "PNG");
    return path(name);
}

ScopedVariable::ScopedVariable(const char *name, const QString &value)
    : m_name(name)
    , m_before(qgetenv(name))
{
    qputenv(name, value.toUtf8());
}

ScopedVariable::~ScopedVariable()
{
    if (m_before.isNull())
        qunsetenv(m_name);
    else
        qputenv(m_name, m_before);
}

EmptyCache::EmptyCache()
    : m_hubHome("HF_HOME", hubHome())
    , m_cacheHome("XDG_CACHE_HOME", m_folder.path())
{
}

EmptyHome::EmptyHome()
    : m_dataHome("XDG_DATA_HOME", m_folder.path())
{
    QCoreApplication::setOrganizationName(u"tests"_s);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
}

} // namespace taxoscope::testing
