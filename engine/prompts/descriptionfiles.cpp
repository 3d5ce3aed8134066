#include "engine/prompts/descriptionfiles.h"

#include "engine/base/files.h"
#include "engine/base/hash.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/prompts/descriptionformat.h"
#include "engine/prompts/methodchoice.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QList<Description> completed(QList<Description> descriptions, const DescriptionFile &file)
{
    for (Description &description : descriptions) {
        if (description.group.isEmpty() && questionGroups().contains(file.tag))
            description.group = file.tag;
        if (description.model.isEmpty())
            description.model = file.model;
    }
    return descriptions;
}

Result<> addFile(LoadedDescriptions &loaded, const DescriptionFile &file, const LeafMatcher &matcher)
{
    const Result<QString> text = readTextFile(file.path);
    const Result<DescriptionsByName> named = text.and_then(std::bind_back(parseDescriptions, file.path));
    if (!named)
        return failure(named.error());
    DescriptionSet set{QFileInfo(file.path).fileName(), file.tag, true, contentHash((file.tag + *text).toUtf8())};
    QStringList unmatched;
    for (const auto &[name, list] : named->asKeyValueRange()) {
        const QList<NodeId> leaves = matcher.leavesNamed(name);
        for (const NodeId leaf : leaves)
            set.byLeaf[matcher.hierarchy().keyOf(leaf)] += completed(list, file);
        if (leaves.isEmpty())
            unmatched.append(name);
    }
    if (unmatched.size() == named->size())
        return failure(Tr::tr("%1 describes no class of this hierarchy; choose the hierarchy that it was written for.")
                           .arg(file.path));
    if (!unmatched.isEmpty()) {
        loaded.warnings.append(Tr::tr("Names in %1 that match no class: %2, such as “%3”.")
                                   .arg(file.path, QString::number(unmatched.size()), unmatched.first()));
    }
    loaded.sets.append(set);
    return {};
}

} // namespace

Result<LoadedDescriptions> loadDescriptions(const QList<DescriptionFile> &files, const HierarchyPtr &hierarchy)
{
    LoadedDescriptions loaded;
    if (files.isEmpty())
        return loaded;
    const LeafMatcher matcher(hierarchy);
    for (const DescriptionFile &file : files) {
        if (const Result<> added = addFile(loaded, file, matcher); !added)
            return failure(added.error());
    }
    return loaded;
}

QList<DescriptionSet> bundledDescriptions(const HierarchySource &source, const HierarchyPtr &hierarchy)
{
    const QString path = u":/hierarchies/descriptions/%1.json"_s.arg(source.nameOrPath);
    if (!source.isBundled() || !QFileInfo::exists(path))
        return {};
    DescriptionSet set = loadDescriptions({{path, u"auto"_s, u"Claude"_s}}, hierarchy)->sets.first();
    set.name = bundledSet;
    for (QList<Description> &descriptions : set.byLeaf) {
        for (Description &description : descriptions)
            description.group = marksGroup;
    }
    return {set};
}

} // namespace taxoscope
