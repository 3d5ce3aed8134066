#include "engine/describing/hielevels.h"

#include "engine/embedding/embedder.h"
#include "engine/prompts/methods/methods.h"
#include "engine/scoring/classifier.h"
#include "engine/scoring/clustering.h"

#include <ranges>

namespace taxoscope {
namespace {

using Group = QList<Subject>;

/// Larger groups are summed up and split again; smaller ones compare each member with the rest.
constexpr qsizetype largestCompared = 3;

QString labelOf(const Subject &subject)
{
    return subject.hierarchy->node(subject.leaf).name;
}

QStringList namesIn(const Group &group)
{
    return group | std::views::transform(&Subject::name) | std::ranges::to<QStringList>();
}

QStringList textsOf(const DescriptionsByName &known, const Subject &subject, const auto &isWanted)
{
    return known.value(labelOf(subject)) | std::views::filter(isWanted) | std::views::transform(&Description::text)
        | std::ranges::to<QStringList>();
}

/// By the ancestor that is `level` steps below the root.
QList<Group> splitByTree(const Group &group, int level)
{
    QMap<NodeId, Group> parts;
    for (const Subject &subject : group)
        parts[subject.hierarchy->path(subject.leaf).at(static_cast<std::size_t>(level) - 1)].append(subject);
    return parts.values();
}

Result<QList<Group>> splitByClusters(const Group &group, int level, const DescriptionsByName &known,
                                     const Embedder &embedder)
{
    std::vector<Embedding> points;
    for (const Subject &subject : group) {
        const QStringList last = textsOf(known, subject, [&](const Description &entry) {
            return entry.enabled && entry.level == level - 1
                && methodNamed(subject.choice->name).groups.contains(entry.group);
        });
        const auto embeddings = embedder.embedPrompts(last.isEmpty() ? QStringList(subject.name()) : last, {});
        if (!embeddings)
            return failure(embeddings.error());
        points.push_back(meanOf(*embeddings));
    }
    constexpr int typicalSize = 6;
    QMap<int, Group> parts;
    for (const auto &[subject, cluster] : std::views::zip(
             group, kMeans(points, std::max(2, static_cast<int>(group.size() + typicalSize - 1) / typicalSize))))
        parts[cluster].append(subject);
    return parts.values();
}

/// It is stored, switched off, with the group's first class.
PosedQuestion summaryOf(const Group &group)
{
    return PosedQuestion::about(group.first(), hieSummaryQuestion(namesIn(group)));
}

QList<PosedQuestion> comparisonsIn(const Group &group, int level, const DescriptionsByName &known)
{
    QList<PosedQuestion> questions;
    const QString summaryQuestion = summaryOf(group).question.text;
    const QStringList summary =
        textsOf(known, group.first(), [&](const Description &entry) { return entry.question == summaryQuestion; });
    for (const auto &[index, subject] : std::views::enumerate(group)) {
        QStringList others = summary;
        if (group.size() <= largestCompared || summary.isEmpty()) {
            others = namesIn(group);
            others.removeAt(index);
        }
        questions.append(PosedQuestion::about(subject, hieComparisonQuestion(subject, others.join(u", "), level)));
    }
    return questions;
}

Result<> askLevel(Describer &describer, const QList<Group> &groups, int level)
{
    QList<PosedQuestion> summaries;
    for (const Group &group : groups) {
        if (group.size() > largestCompared)
            summaries.append(summaryOf(group));
    }
    return describer.ask(summaries).and_then([&] {
        QList<PosedQuestion> comparisons;
        for (const Group &group : groups) {
            if (group.size() > 1)
                comparisons += comparisonsIn(group, level, describer.known());
        }
        return describer.ask(comparisons);
    });
}

Result<> askHieLevels(Describer &describer, const QList<Subject> &classes, const Embedder *embedder)
{
    QList<Group> toSplit = classes.size() > 1 ? QList<Group>{classes} : QList<Group>();
    for (int level = 1; !toSplit.isEmpty(); ++level) {
        QList<Group> groups;
        for (const Group &group : toSplit) {
            const auto parts =
                embedder ? splitByClusters(group, level, describer.known(), *embedder) : splitByTree(group, level);
            if (!parts)
                return failure(parts.error());
            groups += *parts;
        }
        if (const Result<> asked = askLevel(describer, groups, level); !asked)
            return asked;
        groups.removeIf([](const Group &group) { return group.size() <= largestCompared; });
        toSplit = groups;
    }
    return {};
}

} // namespace

Result<> askAbout(const QList<Subject> &classes, Describer &describer,
                  const std::function<Result<std::shared_ptr<const Embedder>>()> &openEmbedder)
{
    using enum Method::Levels;
    const Method::Levels levels = classes.isEmpty() ? One : methodNamed(classes.first().choice->name).levels;
    const auto embedder = levels == ByClusters ? openEmbedder() : nullptr;
    return embedder.and_then([&](const auto &) { return describer.ask(questionsAbout(classes)); })
        .and_then([&] { return levels == One ? Result<>() : askHieLevels(describer, classes, embedder->get()); })
        .and_then([&] { return describer.conclude(); });
}

} // namespace taxoscope
