#include "engine/hierarchy/formats/format.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// A line for each folder, indented by its depth. Links are not followed, since they could go round in circles.
bool listFolders(const QDir &folder, int depth, QStringList &lines)
{
    for (const QFileInfo &entry : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.fileName() == u"__MACOSX" || entry.fileName().startsWith(u'@'))
            continue;
        lines.append(QString(depth, u'\t') + entry.fileName().simplified());
        if (depth > Hierarchy::greatestDepth || lines.size() > Hierarchy::mostNodes
            || (!entry.isSymLink() && !listFolders(entry.filePath(), depth + 1, lines)))
            return false;
    }
    return true;
}

Result<Hierarchy> readFolders(const Input &input)
{
    QStringList lines;
    if (!listFolders(input.path, 0, lines))
        return pastTheLimits();
    if (lines.isEmpty())
        return failure(Tr::tr("it has no subfolders; give one that has a subfolder for each class"));
    const Input list{input.title() + u".txt"_s, lines.join(u'\n')};
    const bool isOfIds = iNatFoldersFormat().recognises(list) || wordNetFormat().recognises(list);
    return isOfIds ? importHierarchy(list) : outlineFormat().readTree(list);
}

} // namespace

HierarchyFormat folderFormat()
{
    return {u"folders"_s, [](const Input &input) { return input.isFolder; }, readFolders};
}

} // namespace taxoscope
