#include "engine/session/lookup.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/latin.h"
#include "engine/net/llm/llmclient.h"
#include "engine/net/taxa/gbif.h"
#include "engine/net/taxa/inaturalist.h"
#include "engine/store/cache.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Without it, requests are only repeated.
Cache quietCache()
{
    return {Cache::defaultPath(), [](const QString &) {}};
}

Result<NameMatch> matchCommonName(const QString &name, INaturalist &iNaturalist, Gbif &gbif)
{
    constexpr qsizetype mostCandidates = 6;
    const Result<QList<Taxon>> taxa = iNaturalist.taxaNamed(name);
    if (!taxa)
        return failure(taxa.error());
    NameMatch match;
    for (const Taxon &taxon : taxa->mid(0, mostCandidates)) {
        const Result<NameMatch> placed = gbif.match(taxon.scientificName);
        if (!placed)
            return placed;
        Lineage &lineage = match.candidates.emplaceBack(placed->chosen ? placed->candidates.first() : Lineage{taxon});
        absorb(lineage.last(), taxon);
        lineage.last().commonNames.insert(taxon.commonNames);
        match.kind = taxa->size() == 1 ? NameMatch::Kind::Exact : NameMatch::Kind::Homonym;
    }
    if (match.kind != NameMatch::Kind::Exact)
        return match;
    // "Deer" is a family's name too, and a word may be a species' name in another language.
    const Taxon &only = taxa->first();
    if (only.rank == speciesRank
        && (nameKey(only.englishName()) == nameKey(name) || nameKey(only.name) == nameKey(name)))
        match.chosen = 0;
    else
        match.kind = NameMatch::Kind::Fuzzy;
    return match;
}

Result<NameMatch> matchOnline(const Taxon &taxon, INaturalist &iNaturalist, Gbif &gbif)
{
    if (!taxon.scientificName.isEmpty())
        return gbif.match(taxon.scientificName);
    if (looksLikeSpecies(taxon.name)) {
        if (const Result<NameMatch> latin = gbif.match(canonicalName(taxon.name)); !latin || latin->chosen)
            return latin;
    }
    return matchCommonName(taxon.name, iNaturalist, gbif);
}

/// It still matches its class, and cannot lead out of the folder.
QString folderNameOf(const Taxon &taxon)
{
    static const QRegularExpression unsafe(uR"([/\\:*?"<>|.\p{C}])"_s);
    constexpr qsizetype longest = 100;
    return QString(taxon.name).replace(unsafe, u" "_s).simplified().left(longest);
}

Result<> savePhoto(const INaturalist::OpenPhoto &photo, const QString &path, const std::stop_token &stop)
{
    if (QFileInfo::exists(path))
        return {};
    QDir().mkpath(QFileInfo(path).path());
    return fetch({photo.url}, stop)
        .transform_error([&](const QString &cause) {
            return Tr::tr("Cannot fetch a photo from %1 (%2); try again.").arg(photo.url.host(), cause);
        })
        .and_then([&](const QByteArray &content) { return writeFile(path, content); });
}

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

Result<NameMatches> Lookup::names(const Hierarchy &hierarchy, const QString &file) const
{
    constexpr int concurrency = 12;
    const auto leaves = hierarchy.leaves() | std::views::filter([&](NodeId leaf) {
                            const Node &node = hierarchy.node(leaf);
                            return node.hasOnlyLatin() || node.scientificName.isEmpty() || node.parent == rootNode;
                        })
        | std::ranges::to<std::vector>();
    const Result<HierarchyPtr> reference = file.isEmpty() ? nullptr : HierarchySource{file}.load();
    if (!reference)
        return failure(reference.error());
    const std::optional<NameList> list = *reference ? std::optional(NameList(*reference)) : std::nullopt;
    Cache cache = quietCache();
    Gbif gbif(cache, stop);
    INaturalist iNaturalist(cache, stop);
    std::vector<NameMatch> found(leaves.size());
    std::atomic<qint64> done = 0;
    const auto find = [&](qsizetype place, const std::stop_token &) {
        const auto index = static_cast<std::size_t>(place);
        const Node &leaf = hierarchy.node(leaves[index]);
        return (list ? list->find(leaf) : matchOnline(leaf, iNaturalist, gbif)).transform([&](const NameMatch &match) {
            found[index] = match;
            progress(++done, std::ssize(leaves));
        });
    };
    return askConcurrently(std::ssize(leaves), concurrency, stop, find).transform([&] {
        NameMatches matches;
        QSet<QString> taken; // two classes of one species would split its probability
        for (const auto &[leaf, match] : std::views::zip(leaves, found)) {
            const QString species = match.chosen ? match.candidates.first().last().name : QString();
            const bool isRepeat = match.chosen && taken.contains(species);
            matches.insert(leaf, isRepeat ? NameMatch{NameMatch::Kind::Repeat, match.candidates} : match);
            taken.insert(species);
        }
        return matches;
    });
}

Result<Hierarchy> Lookup::speciesOf(const QString &group, const QString &place) const
{
    Cache cache = quietCache();
    return INaturalist(cache, stop).speciesOf(group.trimmed(), place.trimmed(), progress);
}

Result<QString> Lookup::photos(const Hierarchy &hierarchy, NodeId branch, int perClass, const QString &folder) const
{
    constexpr std::size_t mostClasses = 300;
    const auto leaves = hierarchy.leavesBelow(branch)
        | std::views::filter([&](NodeId leaf) { return hierarchy.node(leaf).isActive; })
        | std::ranges::to<std::vector>();
    if (leaves.size() > mostClasses)
        return failure(
            Tr::tr("That is %L1 classes, and the limit is %L2; use a part of the hierarchy, or switch the rest off.")
                .arg(leaves.size())
                .arg(mostClasses));
    Cache cache = quietCache();
    INaturalist iNaturalist(cache, stop);
    const QString creditsPath = QDir(folder).filePath(u"credits.csv"_s);
    QString credits = QFileInfo::exists(creditsPath)
        ? readTextFile(creditsPath).value_or(QString())
        : formatCsvRow(u"file label licence attribution observation"_s.split(u' '));
    qsizetype count = 0;
    QStringList lacking;
    for (const auto &[index, leaf] : std::views::enumerate(leaves)) {
        progress(index, std::ssize(leaves));
        const Node &node = hierarchy.node(leaf);
        const auto found = node.scientificName.isEmpty() ? QList<INaturalist::OpenPhoto>()
                                                         : iNaturalist.photosOf(node.scientificName, perClass);
        if (!found)
            return failure(found.error());
        if (found->isEmpty())
            lacking.append(node.displayName());
        for (const INaturalist::OpenPhoto &photo : *found) {
            const QString file = u"%1/%2.jpg"_s.arg(folderNameOf(node), photo.id);
            if (const QString row =
                    formatCsvRow({file, node.name, photo.licence, photo.attribution, photo.observation});
                !credits.contains(row))
                credits += row;
            // The credit comes first, so that no photo is ever there without it.
            QDir().mkpath(folder);
            if (const Result<> saved = writeFile(creditsPath, credits.toUtf8()).and_then([&] {
                    return savePhoto(photo, folder + u'/' + file, stop);
                });
                !saved)
                return failure(saved.error());
            ++count;
        }
    }
    const QString report = Tr::tr("Photos: %L1, with their credits in credits.csv.").arg(count);
    return lacking.isEmpty() ? report
                             : report + u' '
            + Tr::tr("Classes without a scientific name or an open photo: %L1, such as “%2”.")
                  .arg(lacking.size())
                  .arg(lacking.first());
}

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
