#include "engine/lookup/lookup.h"

#include "engine/net/llm/llmclient.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString groupingPrompt(const Hierarchy &hierarchy, std::span<const NodeId> leaves, const QStringList &known)
{
    QString prompt =
        u"Sort these classes of photos into groups of things that look alike or are of one kind. Write one line for "
        u"each, with "
        "its number, a broad group and a narrower one, as in \"7. desserts > cakes\". Write nothing else.\n"_s;
    if (!known.isEmpty())
        prompt += u"Use these where they fit: %1\n"_s.arg(known.join(u"; "));
    for (const auto &[index, leaf] : std::views::enumerate(leaves))
        prompt += u"\n%1. %2"_s.arg(QString::number(index + 1), hierarchy.node(leaf).englishName().simplified());
    return prompt;
}

} // namespace

Result<Hierarchy> Lookup::grouping(const Hierarchy &hierarchy, const LlmChoice &llm) const
{
    constexpr int perRequest = 120;
    constexpr int tokensPerLine = 20;
    static const QRegularExpression line(uR"((?m)^\W*(\d+)[.):]\h*(?:[^>\n]*:\h*)?([^>\n]+>[^>\n]+)$)"_s);
    const auto leaves = hierarchy.leaves()
        | std::views::filter([&](NodeId leaf) { return hierarchy.node(leaf).parent == rootNode; })
        | std::ranges::to<std::vector>();
    if (leaves.empty())
        return failure(Tr::tr("Every class is in a group already."));
    const auto client = LlmClient::open(llm, [](const QString &) {}, stop);
    if (!client)
        return failure(client.error());
    TreeBuilder builder(hierarchy);
    QStringList known;
    for (const std::span<const NodeId> some : leaves | std::views::chunk(perRequest)) {
        progress(some.data() - leaves.data(), std::ssize(leaves));
        const Result<LlmAnswer> answer = (*client)->ask(
            {groupingPrompt(hierarchy, some, known), static_cast<int>(some.size()) * tokensPerLine, 0}, stop);
        if (!answer)
            return failure(answer.error());
        for (const QRegularExpressionMatch &match :
             line.globalMatch(QString(answer->text).remove(u'*').remove(u'\r'))) {
            const std::size_t index = match.captured(1).toUInt() - 1;
            const Lineage groups{{match.captured(2).section(u'>', 0, 0).simplified()},
                                 {match.captured(2).section(u'>', 1).simplified()}};
            if (index >= some.size() || groups[0].name.isEmpty() || groups[1].name.isEmpty())
                continue;
            builder.move(some[index], builder.addGroups(groups));
            known.append(match.captured(2).simplified());
        }
        known.removeDuplicates();
    }
    if (known.isEmpty())
        return failure(Tr::tr("%1 proposed no groups in a form that can be read; try a larger model.").arg(llm.model));
    return builder.build();
}

} // namespace taxoscope
