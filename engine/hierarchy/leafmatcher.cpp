#include "engine/hierarchy/leafmatcher.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString unnumbered(QString label)
{
    static const QRegularExpression leadingNumber(uR"(\A\d+[\W_]*)"_s, QRegularExpression::UseUnicodePropertiesOption);
    return label.remove(leadingNumber);
}

} // namespace

qsizetype editDistance(QStringView first, QStringView second)
{
    QList<qsizetype> costs(second.size() + 1);
    std::ranges::iota(costs, 0);
    for (const QChar character : first) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype column = 1; column < costs.size(); ++column) {
            const qsizetype replaced = diagonal + (character == second[column - 1] ? 0 : 1);
            diagonal = std::exchange(costs[column], std::min({replaced, costs[column] + 1, costs[column - 1] + 1}));
        }
    }
    return costs.last();
}

QString nameKey(const QString &name)
{
    static const QRegularExpression ignored(uR"([\p{P}\p{Z}\p{C}\p{Sk}\p{Sm}\x{300}-\x{36f}])"_s);
    const QString key = name.normalized(QString::NormalizationForm_KD).toCaseFolded().remove(ignored);
    return key.isEmpty() ? name : key;
}

QHash<QString, QList<NodeId>> byNameKey(const Hierarchy &hierarchy, std::span<const NodeId> nodes)
{
    QHash<QString, QList<NodeId>> byKey;
    for (const NodeId node : nodes) {
        for (const QString &name : hierarchy.node(node).allNames()) {
            if (QList<NodeId> &named = byKey[nameKey(name)]; !named.endsWith(node))
                named.append(node);
        }
    }
    return byKey;
}

LeafMatcher::LeafMatcher(HierarchyPtr hierarchy)
    : m_hierarchy(std::move(hierarchy))
    , m_leavesByKey(byNameKey(*m_hierarchy, m_hierarchy->leaves()))
{
}

Result<> LeafMatcher::loadAliases(const QString &path)
{
    const Result<QString> text = readTextFile(path);
    if (!text)
        return failure(text.error());
    return parseTable(*text, {u"alias"_s, u"name"_s})
        .transform([&](const std::vector<CsvRow> &rows) {
            for (const CsvRow &row : rows)
                m_namesByAlias.insert(nameKey(row.cells.first()), row.cells.last());
        })
        .transform_error([&](const QString &fault) {
            return Tr::tr("%1 is not a table of aliases: %2; correct it and try again.").arg(path, fault);
        });
}

QList<NodeId> LeafMatcher::leavesNamed(const QString &name) const
{
    const QList<NodeId> leaves = m_leavesByKey.value(nameKey(name));
    // A leaf's own name counts for more than another's synonym.
    QList<NodeId> own = leaves;
    own.removeIf([&](NodeId leaf) { return nameKey(m_hierarchy->node(leaf).name) != nameKey(name); });
    return own.isEmpty() ? leaves : own;
}

QSet<NodeId> LeafMatcher::leavesFor(const QString &label) const
{
    for (const QString &spelling : {label, unnumbered(label)}) {
        if (const NodeId mapped = m_mapped.value(nameKey(spelling), noNode); mapped != noNode)
            return {mapped};
        QSet<NodeId> leaves;
        for (const QString &name : m_namesByAlias.values(nameKey(spelling)))
            leaves.unite(leavesNamed(name) | std::ranges::to<QSet<NodeId>>());
        if (leaves.isEmpty())
            leaves = leavesNamed(spelling) | std::ranges::to<QSet<NodeId>>();
        if (!leaves.isEmpty())
            return leaves;
    }
    return {};
}

Result<NodeId> LeafMatcher::match(const QString &label) const
{
    const QSet<NodeId> leaves = leavesFor(label);
    if (leaves.size() == 1)
        return *leaves.cbegin();
    if (leaves.size() > 1)
        return failure(Tr::tr("“%1” fits several leaves; give the right one an alias of its own.").arg(label));
    const QString key = nameKey(unnumbered(label));
    for (NodeId id = rootNode; id < m_hierarchy->size(); ++id) {
        const Node &group = m_hierarchy->node(id);
        if (!group.isLeaf() && std::ranges::contains(group.allNames(), key, nameKey)) {
            const NodeId leaf = m_hierarchy->leavesBelow(id).front();
            return failure(
                Tr::tr("“%1” is a group, not a leaf; the nearest is “%2”.").arg(label, m_hierarchy->node(leaf).name));
        }
    }
    return failure(
        Tr::tr("“%1” matches no leaf; the nearest is “%2”.").arg(label, m_hierarchy->node(nearestLeaf(label)).name));
}

NodeId LeafMatcher::nearestLeaf(const QString &label) const
{
    const QString wanted = nameKey(unnumbered(label));
    std::pair nearest{std::numeric_limits<double>::max(), noNode};
    for (const auto &[key, leaves] : m_leavesByKey.asKeyValueRange()) {
        // "zebra" is nearer to "plains zebra" than to "cobra".
        const double weight = key.contains(wanted) ? 0.1 : 1;
        nearest = std::min(nearest, {weight * static_cast<double>(editDistance(wanted, key)), leaves.first()});
    }
    return nearest.second;
}

NodeId LeafMatcher::likelyLeaf(const QString &label) const
{
    const QString wanted = nameKey(unnumbered(label));
    const auto isAkin = [&](const QString &name) {
        return 4 * editDistance(wanted, nameKey(name)) <= wanted.size() || nameKey(name).endsWith(wanted);
    };
    if (const NodeId nearest = nearestLeaf(label); std::ranges::any_of(m_hierarchy->node(nearest).allNames(), isAkin))
        return nearest;
    const QList<NodeId> kinds = leavesNamed(QString(label).replace(u'_', u' ').section(u' ', -1));
    return kinds.size() == 1 ? kinds.first() : noNode;
}

} // namespace taxoscope
