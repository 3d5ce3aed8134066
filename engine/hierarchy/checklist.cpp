#include "engine/hierarchy/checklist.h"

#include "engine/hierarchy/category.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/nameindex.h"

namespace taxoscope {
namespace {

Result<HierarchyPtr> withCaps(const Hierarchy &hierarchy, const QStringList &names)
{
    const NameIndex index(hierarchy);
    std::vector<Hierarchy::Entry> entries = hierarchy.entries();
    for (const QString &name : names) {
        QList<NodeId> groups = index.find({name});
        groups.removeIf([&](NodeId node) { return hierarchy.node(node).isLeaf(); });
        if (groups.isEmpty())
            return failure(
                Tr::tr("The hierarchy has no group “%1” to cap; “hierarchy show” lists its groups.").arg(name));
        for (const NodeId group : groups)
            entries[static_cast<std::size_t>(group)].taxon.isCap = true;
    }
    return std::make_shared<const Hierarchy>(std::move(entries), hierarchy.prompting());
}

} // namespace

Result<Checklist> Checklist::apply(const Hierarchy &hierarchy, const QString &path)
{
    return HierarchySource{path}.load().and_then([&](const HierarchyPtr &list) -> Result<Checklist> {
        const NameIndex index(hierarchy);
        std::vector<Hierarchy::Entry> entries = hierarchy.entries();
        // No regional list has people, vehicles or empty frames.
        for (const NodeId leaf : hierarchy.leaves())
            entries[static_cast<std::size_t>(leaf)].taxon.isUnlisted =
                categoryOf(hierarchy, leaf) == Category::Organism;
        QStringList unknown;
        for (const NodeId listed : list->leaves()) {
            const QList<NodeId> nodes = index.find(list->node(listed));
            if (nodes.isEmpty())
                unknown.append(list->node(listed).name);
            for (const NodeId node : nodes) {
                for (const NodeId leaf : hierarchy.leavesBelow(node))
                    entries[static_cast<std::size_t>(leaf)].taxon.isUnlisted = false;
            }
        }
        if (unknown.size() == std::ssize(list->leaves()))
            return failure(Tr::tr("%1 names no class of this hierarchy.").arg(path));
        Checklist checklist{std::make_shared<const Hierarchy>(std::move(entries), hierarchy.prompting()), {}};
        if (!unknown.isEmpty()) {
            checklist.notes.append(
                Tr::tr("Names on the checklist that the hierarchy lacks, which no photo can get: %1, such as “%2”.")
                    .arg(QString::number(unknown.size()), unknown.mid(0, 3).join(u"”, “")));
        }
        return checklist;
    });
}

Result<Checklist> narrowed(const HierarchyPtr &hierarchy, const QString &path, const QStringList &caps)
{
    const Result<HierarchyPtr> capped = caps.isEmpty() ? hierarchy : withCaps(*hierarchy, caps);
    return capped.and_then(
        [&](const HierarchyPtr &tree) { return path.isEmpty() ? Checklist{tree, {}} : Checklist::apply(*tree, path); });
}

} // namespace taxoscope
