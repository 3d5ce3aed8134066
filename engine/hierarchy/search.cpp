#include "engine/hierarchy/search.h"

#include <QRegularExpression>

#include <algorithm>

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

} // namespace taxoscope
