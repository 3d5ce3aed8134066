#include "engine/image/pathindex.h"

#include "engine/base/files.h"
#include <QDir>

namespace taxoscope {

PathIndex::PathIndex(const QStringList &paths, const QString &source)
    : m_folder(QFileInfo(source).absolutePath())
{
    for (const QString &path : paths) {
        const QString whole = absolutePath(path);
        for (qsizetype start = whole.size(); start > 0;) {
            start = whole.lastIndexOf(u'/', start - 1);
            m_byEnding[whole.sliced(start + 1)].append(path);
        }
        m_byEnding[QFileInfo(whole).completeBaseName()].append(path);
    }
}

PathIndex::Match PathIndex::find(const QString &written) const
{
    const QString name = QDir::cleanPath(QString(written).replace(u'\\', u'/'));
    const QString beside = QDir::cleanPath(QDir(m_folder).filePath(name));
    const bool isThere = QFileInfo(beside).isFile();
    QString ending = isThere ? beside : name;
    while (!m_byEnding.contains(ending) && ending.count(u'/') > 1)
        ending = ending.section(u'/', 1);
    Match match{m_byEnding.value(ending), ending.count(u'/'), beside};
    // A file that is really there is no other photo of the same name.
    if (isThere)
        match.paths.removeIf([&](const QString &path) { return QFileInfo(path) != QFileInfo(beside); });
    return match;
}

} // namespace taxoscope
