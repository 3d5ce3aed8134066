#include "engine/hierarchy/search.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

std::vector<NodeId> nodesMatching(const Hierarchy &hierarchy, const QStringList &words, const QString &beforeWord)
{
    QString pattern = uR"(\A)"_s;
    for (const QString &word : words)
        pattern += u"(?=.*%1%2)"_s.arg(beforeWord, QRegularExpression::escape(word));
    const QRegularExpression hasAllWords(
        pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    std::vector<NodeId> matches;
    for (NodeId id = rootNode + 1; id < hierarchy.size(); ++id) {
        if (std::ranges::any_of(hierarchy.node(id).allNames(),
                                [&](const QString &name) { return name.contains(hasAllWords); }))
            matches.push_back(id);
    }
    return matches;
}

} // namespace

std::vector<NodeId> searchNodes(const Hierarchy &hierarchy, const QString &query)
{
    static const QRegularExpression betweenWords(uR"([\s\p{P}]+)"_s);
    const QStringList words = query.split(betweenWords, Qt::SkipEmptyParts);
    const std::vector<NodeId> matches = nodesMatching(hierarchy, words, uR"((?<!\p{L}))"_s);
    return matches.empty() ? nodesMatching(hierarchy, words, {}) : matches;
}

QList<NodeId> rankedMatches(const Hierarchy &hierarchy, const QString &query, const QList<NodeId> &likely,
                            bool withGroups)
{
    constexpr qsizetype mostListed = 200;
    const auto isWholeName = [&](NodeId node) {
        return hierarchy.node(node).allNames().contains(query.trimmed(), Qt::CaseInsensitive);
    };
    QList<NodeId> own;
    QList<NodeId> groups;
    QList<NodeId> ofGroups;
    for (const NodeId node : searchNodes(hierarchy, query)) {
        if (hierarchy.node(node).isLeaf())
            own.insert(isWholeName(node) ? 0 : own.size(), node);
        else if (withGroups && node != rootNode)
            groups.append(node);
        if (!hierarchy.node(node).isLeaf() && ofGroups.size() < mostListed)
            std::ranges::copy(hierarchy.leavesBelow(node) | std::views::take(mostListed), std::back_inserter(ofGroups));
    }
    own = own.mid(0, mostListed) + groups.mid(0, mostListed);
    std::ranges::stable_partition(own, [&](NodeId node) { return likely.contains(node); });
    // A whole name comes first, so that "gulls" is the group.
    std::ranges::stable_partition(own, isWholeName);
    for (const NodeId leaf : ofGroups) {
        if (!own.contains(leaf))
            own.append(leaf);
    }
    return own;
}

} // namespace taxoscope
