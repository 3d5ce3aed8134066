#include "engine/project/edit.h"

#include <algorithm>

namespace taxoscope {
namespace {

DescriptionSet headerOf(DescriptionSet set)
{
    set.byLeaf.clear();
    return set;
}

/// Sets are kept in the order of their names.
DescriptionSet &setNamed(const QString &name, QList<DescriptionSet> &sets, Edit &inverse)
{
    const auto place = std::ranges::lower_bound(sets, name, {}, &DescriptionSet::name);
    if (place != sets.end() && place->name == name)
        return *place;
    inverse.removedSets.append(name);
    return *sets.insert(place, {name});
}

/// Descriptions are kept in the order of their ids.
void place(const PlacedDescription &placed, bool removes, QList<DescriptionSet> &sets, Edit &inverse)
{
    QList<Description> &list = setNamed(placed.set, sets, inverse).byLeaf[placed.leaf];
    auto place = std::ranges::lower_bound(list, placed.description.id, {}, &Description::id);
    if (place != list.end() && place->id == placed.description.id) {
        inverse.descriptions.append({placed.set, placed.leaf, *place});
        place = list.erase(place);
    } else if (!removes) {
        inverse.removedDescriptions.append(placed);
    }
    if (!removes)
        list.insert(place, placed.description);
}

/// Gives what they replace.
template<typename Value>
QHash<QString, Value> exchangeAll(QHash<QString, Value> &stored, QHash<QString, Value> changes, const Value &none)
{
    for (auto &&[subject, value] : changes.asKeyValueRange()) {
        const Value before = stored.value(subject, none);
        if (value == none)
            stored.remove(subject);
        else
            stored.insert(subject, value);
        value = before;
    }
    return changes;
}

} // namespace

Edit Edit::applyTo(Workspace &workspace) const
{
    Edit inverse;
    QList<DescriptionSet> &all = workspace.method.descriptions;
    for (DescriptionSet header : sets) {
        DescriptionSet &set = setNamed(header.name, all, inverse);
        inverse.sets.append(headerOf(set));
        header.byLeaf = set.byLeaf;
        set = header;
    }
    for (const PlacedDescription &placed : descriptions)
        place(placed, false, all, inverse);
    for (const PlacedDescription &placed : removedDescriptions)
        place(placed, true, all, inverse);
    for (const QString &name : removedSets) {
        const DescriptionSet set = setNamed(name, all, inverse);
        if (!std::ranges::contains(inverse.sets, name, &DescriptionSet::name))
            inverse.sets.append(headerOf(set));
        for (const auto &[leaf, list] : set.byLeaf.asKeyValueRange()) {
            for (const Description &description : list)
                inverse.descriptions.append({name, leaf, description});
        }
        all.removeIf([&](const DescriptionSet &other) { return other.name == name; });
    }
    if (hierarchy)
        inverse.hierarchy = std::exchange(workspace.hierarchy, hierarchy);
    inverse.decisions = exchangeAll(workspace.decisions, decisions, {});
    inverse.mappings = exchangeAll(workspace.mappings, mappings, NodeKey::None);
    inverse.organisms = exchangeAll(workspace.organisms, organisms, {});
    for (const auto states : {&Edit::boxes, &Edit::cleared})
        std::ranges::transform(this->*states, (inverse.*states = this->*states).begin(), std::logical_not());
    if (deployments)
        inverse.deployments = std::exchange(workspace.deployments, *deployments);
    if (hierarchy)
        workspace.relinkDecisions();
    return inverse;
}

Edit additionOf(const QList<DescriptionSet> &sets, qint64 &lastId)
{
    Edit edit;
    for (const DescriptionSet &set : sets) {
        edit.sets.append(set);
        for (const auto &[leaf, descriptions] : set.byLeaf.asKeyValueRange()) {
            for (Description description : descriptions) {
                description.id = ++lastId;
                edit.descriptions.append({set.name, leaf, description});
            }
        }
    }
    return edit;
}

QList<PlacedDescription>
descriptionsIn(const Workspace &workspace,
               const std::function<bool(const DescriptionSet &, const Description &)> &isWanted)
{
    QList<PlacedDescription> found;
    for (const NodeId leaf : workspace.hierarchy->leaves()) {
        const NodeKey key = workspace.hierarchy->keyOf(leaf);
        for (const DescriptionSet &set : workspace.method.descriptions) {
            for (const Description &description : set.byLeaf.value(key)) {
                if (isWanted(set, description))
                    found.append({set.name, key, description});
            }
        }
    }
    return found;
}

Edit accepting(QList<PlacedDescription> answers)
{
    for (PlacedDescription &answer : answers)
        answer.description.proposed = false;
    return {.descriptions = answers};
}

} // namespace taxoscope
