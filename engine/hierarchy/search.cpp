#include "engine/hierarchy/search.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {

std::vector<NodeId> searchNodes(const Hierarchy &hierarchy, const QString &query)
{
    static const QRegularExpression betweenWords(uR"([\s\p{P}]+)"_s);
    const QStringList words = query.split(betweenWords, Qt::SkipEmptyParts);
    const auto hasAllWords = [&](const QString &name) {
        return std::ranges::all_of(words,
                                   [&](const QString &word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<NodeId> matches;
    for (NodeId id = rootNode + 1; id < hierarchy.size(); ++id) {
        if (std::ranges::any_of(hierarchy.node(id).allNames(), hasAllWords))
            matches.push_back(id);
    }
    return matches;
}

} // namespace taxoscope
