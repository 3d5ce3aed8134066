#include "engine/hierarchy/hierarchy.h"

#include <QLocale>

#include <algorithm>
#include <atomic>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

namespace {

std::atomic<QLocale::Language> shownLanguage = QLocale::English;

} // namespace

QString displayLanguage()
{
    return QLocale::languageToCode(shownLanguage);
}

void setDisplayLanguage(const QString &code)
{
    const QLocale::Language language = QLocale::codeToLanguage(code);
    shownLanguage = language > QLocale::C ? language : QLocale::English;
}

QString Taxon::displayName() const
{
    return shownLanguage == QLocale::English ? englishName() : commonNames.value(displayLanguage(), englishName());
}

Taxon Taxon::displayedAs(const QString &text) const
{
    Taxon renamed = *this;
    const QString language = commonNames.contains(displayLanguage()) ? displayLanguage() : u"en"_s;
    if (commonNames.value(language) == displayName())
        renamed.commonNames[language] = text;
    if (name == displayName())
        renamed.name = text;
    return renamed;
}

QString Taxon::englishName() const
{
    return name == scientificName ? commonNames.value(u"en"_s, name) : name;
}

QString Taxon::secondName() const
{
    return scientificName == displayName() ? QString() : scientificName;
}

QStringList Taxon::allNames() const
{
    QStringList names = QStringList{name, scientificName} + commonNames.values() + synonyms + aliases;
    names.removeAll(QString());
    return names;
}

Hierarchy::Hierarchy(std::vector<Entry> entries, Prompting prompting)
    : m_prompting(std::move(prompting))
{
    m_nodes.reserve(entries.size());
    for (Entry &entry : entries) {
        int depth = 0;
        bool isActive = !entry.taxon.isOff;
        if (entry.parent != noNode) {
            Node &parent = m_nodes.at(static_cast<std::size_t>(entry.parent));
            parent.children.push_back(size());
            depth = parent.depth + 1;
            isActive = isActive && parent.isActive;
        }
        const NodeKey key = entry.key == NodeKey::None ? NodeKey(size()) : entry.key;
        m_nodeByKey.insert(key, size());
        m_nodes.push_back({std::move(entry.taxon), key, entry.parent, {}, depth, 0, size(), isActive});
    }
    for (Node &parent : m_nodes | std::views::reverse) {
        for (const NodeId child : parent.children) {
            parent.height = std::max(parent.height, node(child).height + 1);
            parent.last = node(child).last;
        }
    }
    for (NodeId id = 0; id < size(); ++id) {
        if (node(id).isLeaf())
            m_leaves.push_back(id);
    }
}

std::vector<Hierarchy::Entry> Hierarchy::entries() const
{
    return m_nodes | std::views::transform([](const Node &node) {
               return Entry{static_cast<const Taxon &>(node), node.parent, node.key};
           })
        | std::ranges::to<std::vector>();
}

std::span<const NodeId> Hierarchy::leavesBelow(NodeId top) const
{
    return {std::ranges::lower_bound(m_leaves, top), std::ranges::upper_bound(m_leaves, node(top).last)};
}

bool Hierarchy::hasActiveLeaf() const
{
    return std::ranges::any_of(m_leaves, [&](NodeId leaf) { return node(leaf).isActive; });
}

bool Hierarchy::hasShapeOf(const Hierarchy &other) const
{
    const auto place = [](const Node &node) { return std::pair(node.key, node.parent); };
    return this == &other || std::ranges::equal(m_nodes, other.m_nodes, {}, place, place);
}

std::vector<NodeId> Hierarchy::path(NodeId id) const
{
    std::vector<NodeId> nodes;
    for (; id != rootNode; id = node(id).parent)
        nodes.push_back(id);
    std::ranges::reverse(nodes);
    return nodes;
}

NodeId Hierarchy::commonAncestor(NodeId first, NodeId second) const
{
    while (first != second) {
        NodeId &later = first > second ? first : second;
        later = node(later).parent;
    }
    return first;
}

} // namespace taxoscope
