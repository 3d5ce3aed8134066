#include "engine/prompts/descriptions.h"

#include "engine/base/files.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/prompts/method.h"

#include <algorithm>
#include <functional>

namespace taxoscope {
namespace {

/// The method's own that are switched on, in the group that the file is tagged with.
QList<Description> usable(QList<Description> descriptions, const QString &tag, const Method &method)
{
    descriptions.removeIf([&](const Description &entry) {
        const bool isAnothers = !entry.group.isEmpty() && !method.groups.contains(entry.group);
        return !entry.enabled || isAnothers || entry.text.trimmed().isEmpty();
    });
    for (Description &description : descriptions) {
        if (description.group.isEmpty() && questionGroups().contains(tag))
            description.group = tag;
    }
    return descriptions;
}

Result<> addFile(Descriptions &descriptions, const DescriptionFile &file, const Method &method,
                 const LeafMatcher &matcher)
{
    const Result<DescriptionSet> set = readTextFile(file.path).and_then(std::bind_back(parseDescriptions, file.path));
    if (!set)
        return failure(set.error());
    QStringList unmatched;
    for (const auto &[name, list] : set->asKeyValueRange()) {
        const QList<NodeId> leaves = matcher.leavesNamed(name);
        for (const NodeId leaf : leaves)
            descriptions.byLeaf[leaf] += usable(list, file.tag, method);
        if (leaves.isEmpty())
            unmatched.append(name);
    }
    if (unmatched.size() == set->size())
        return failure(Tr::tr("%1 describes no class of this hierarchy; choose the hierarchy that it was written for.")
                           .arg(file.path));
    if (!unmatched.isEmpty()) {
        descriptions.warnings.append(Tr::tr("Names in %1 that match no class: %2, such as “%3”.")
                                         .arg(file.path, QString::number(unmatched.size()), unmatched.first()));
    }
    return {};
}

} // namespace

Result<Descriptions> Descriptions::read(const MethodChoice &choice, const HierarchyPtr &hierarchy)
{
    const Method &method = methodNamed(choice.name);
    Descriptions descriptions;
    std::optional<LeafMatcher> matcher;
    for (const DescriptionFile &file : choice.descriptions) {
        if (!method.takes(file.tag))
            continue;
        if (const Result<> added = addFile(descriptions, file, method, matcher ? *matcher : matcher.emplace(hierarchy));
            !added)
            return failure(added.error());
    }
    if (method.name == u"haprompts" && choice.groups != questionGroups()) {
        for (const QList<Description> &list : std::as_const(descriptions.byLeaf)) {
            if (std::ranges::any_of(list, &QString::isEmpty, &Description::group))
                return failure(Tr::tr("These descriptions do not say which group each is of; give a file for each "
                                      "group, as in lp=A,ap=B,g=C."));
        }
    }
    return descriptions;
}

} // namespace taxoscope
