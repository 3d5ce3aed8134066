#pragma once

#include <QHash>
#include <QMap>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace taxoscope {

/// Names repeat, so nodes go by number. A parent's is always below its children's.
using NodeId = int;

constexpr NodeId rootNode = 0;
constexpr NodeId noNode = -1;

/// Stays with a node through renames and moves, while its number changes. Projects refer to nodes by it.
enum class NodeKey : qlonglong { None = -1 }; // NOLINT(performance-enum-size): any number is a key

/// The language that names are shown in, for the whole program. Prompts never depend on it.
[[nodiscard]] QString displayLanguage();
void setDisplayLanguage(const QString &code);

/// What a hierarchy's author says about a node.
struct Taxon
{
    /// The English common name of a node that is named in Latin, else the name.
    [[nodiscard]] QString englishName() const;
    /// The common name in the display language if it has one, else the English name.
    [[nodiscard]] QString displayName() const;
    /// With this in the place of its display name.
    [[nodiscard]] Taxon displayedAs(const QString &text) const;
    /// Most models hardly know such a class.
    [[nodiscard]] bool hasOnlyLatin() const { return englishName() == scientificName; }

    /// The scientific name, unless that is already the display name.
    [[nodiscard]] QString secondName() const;

    /// Every name that it answers to.
    [[nodiscard]] QStringList allNames() const;

    bool operator==(const Taxon &) const = default;

    QString name;
    QString rank = {};
    QString scientificName = {};
    QMap<QString, QString> commonNames = {}; // by language
    QStringList synonyms = {};
    QStringList aliases = {};               // matched, but never prompted
    QMap<QString, qint64> frequencies = {}; // of names in captions
    bool isOff = false;                     // with all below it
    bool isCap = false;                     // answers go no deeper
    bool isUnlisted = false;                // a leaf that the regional checklist lacks
};

struct Node : Taxon
{
    [[nodiscard]] bool isLeaf() const { return children.empty(); }

    NodeKey key = NodeKey::None;
    NodeId parent = noNode;
    std::vector<NodeId> children;
    int depth = 0;
    int height = 0;       // the longest path down to a leaf
    NodeId last = noNode; // of its branch, whose nodes are numbered without a gap
    bool isActive = true; // neither it nor a group above it is off
};

/// How a hierarchy would have its classes put into sentences.
struct Prompting
{
    QString domain;        // such as "bird"
    QStringList templates; // each with "{name}"
};

/// A tree whose leaves are the classes. Immutable, so threads may share it.
class Hierarchy
{
public:
    static constexpr int mostNodes = 2'000'000;
    static constexpr int greatestDepth = 1'000;

    struct Entry
    {
        Taxon taxon;
        NodeId parent = noNode;
        NodeKey key = NodeKey::None; // the node's number, unless given
    };

    /// In depth-first order, from the root.
    explicit Hierarchy(std::vector<Entry> entries, Prompting prompting = {});

    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] const Node &node(NodeId id) const { return m_nodes.at(static_cast<std::size_t>(id)); }
    [[nodiscard]] const std::vector<NodeId> &leaves() const { return m_leaves; }
    /// Among those.
    [[nodiscard]] std::size_t placeOf(NodeId leaf) const
    {
        return static_cast<std::size_t>(leavesBelow(leaf).data() - m_leaves.data());
    }
    /// The one with the highest of these scores, which are in their order.
    [[nodiscard]] NodeId bestLeaf(std::span<const float> scores) const
    {
        return *(m_leaves.begin() + (std::ranges::max_element(scores) - scores.begin()));
    }
    [[nodiscard]] int height() const { return node(rootNode).height; }

    [[nodiscard]] NodeKey keyOf(NodeId id) const { return node(id).key; }
    /// `noNode` if there is none.
    [[nodiscard]] NodeId find(NodeKey key) const { return m_nodeByKey.value(key, noNode); }

    [[nodiscard]] NodeId findLeaf(NodeKey key) const
    {
        const NodeId id = find(key);
        return id != noNode && node(id).isLeaf() ? id : noNode;
    }

    [[nodiscard]] bool hasActiveLeaf() const;
    /// Whether its node numbers mean the same.
    [[nodiscard]] bool hasShapeOf(const Hierarchy &other) const;

    /// To make a revised copy from.
    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] const Prompting &prompting() const { return m_prompting; }

    /// Of a leaf, that is the leaf itself.
    [[nodiscard]] std::span<const NodeId> leavesBelow(NodeId top) const;
    /// A node lies within itself.
    [[nodiscard]] bool isWithin(NodeId id, NodeId top) const { return id >= top && id <= node(top).last; }

    /// From below the root down to the node.
    [[nodiscard]] std::vector<NodeId> path(NodeId id) const;
    [[nodiscard]] NodeId commonAncestor(NodeId first, NodeId second) const;

    /// The height of the lowest common ancestor.
    [[nodiscard]] int distance(NodeId first, NodeId second) const { return node(commonAncestor(first, second)).height; }

private:
    std::vector<Node> m_nodes;
    std::vector<NodeId> m_leaves;
    QHash<NodeKey, NodeId> m_nodeByKey;
    Prompting m_prompting;
};

using HierarchyPtr = std::shared_ptr<const Hierarchy>;

} // namespace taxoscope
