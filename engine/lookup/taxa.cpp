#include "engine/lookup/lookup.h"

#include "engine/base/parallel.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/latin.h"
#include "engine/net/taxa/gbif.h"
#include "engine/net/taxa/inaturalist.h"
#include "engine/store/cache.h"

#include <ranges>

namespace taxoscope {
namespace {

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
    Cache cache = Cache::quiet();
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
    Cache cache = Cache::quiet();
    return INaturalist(cache, stop).speciesOf(group.trimmed(), place.trimmed(), progress);
}

} // namespace taxoscope
