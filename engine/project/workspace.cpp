#include "engine/project/workspace.h"

#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/prompts/descriptionfiles.h"
#include "engine/store/hash.h"

#include <QFileInfo>

#include <algorithm>

namespace taxoscope {

Result<Workspace> Workspace::import(const HierarchySource &source)
{
    return source.load().transform([&](const HierarchyPtr &hierarchy) {
        Workspace workspace;
        workspace.source = source;
        if (!source.labels && !source.isBundled())
            workspace.source.nameOrPath = QFileInfo(source.nameOrPath).absoluteFilePath();
        workspace.fingerprint = contentHash(formatJsonHierarchy(*hierarchy).toUtf8());
        workspace.hierarchy = hierarchy;
        workspace.method.descriptions = bundledDescriptions(source, hierarchy);
        return workspace;
    });
}

void Workspace::inherit(const Workspace &earlier)
{
    const LeafMatcher matcher(hierarchy);
    method = earlier.method;
    for (DescriptionSet &set : method.descriptions) {
        const DescriptionsByName named = byName({set}, *earlier.hierarchy);
        set.byLeaf.clear();
        for (const auto &[name, descriptions] : named.asKeyValueRange()) {
            for (const NodeId leaf : matcher.leavesNamed(name))
                set.byLeaf[hierarchy->keyOf(leaf)] += descriptions;
        }
    }
}

const DescriptionSet *Workspace::findSet(const QString &name) const
{
    const auto set = std::ranges::find(method.descriptions, name, &DescriptionSet::name);
    return set == method.descriptions.end() ? nullptr : &*set;
}

QList<DescriptionSet> Workspace::newAmong(QList<DescriptionSet> sets) const
{
    sets.removeIf([&](const DescriptionSet &set) {
        return std::ranges::contains(method.descriptions, set.fingerprint, &DescriptionSet::fingerprint);
    });
    QStringList taken;
    for (DescriptionSet &set : sets) {
        const QString stem = set.name;
        for (int number = 2; findSet(set.name) || taken.contains(set.name); ++number)
            set.name = QStringLiteral("%1 (%2)").arg(stem, QString::number(number));
        taken.append(set.name);
    }
    return sets;
}

} // namespace taxoscope
