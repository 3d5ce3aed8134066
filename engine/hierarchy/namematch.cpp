#include "engine/hierarchy/namematch.h"

#include "engine/hierarchy/latin.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// An epithet changes its ending with the gender of a new genus.
QString stemOf(const QString &species)
{
    static const QRegularExpression ending(uR"((us|um|a|is|e|ii|i)\z)"_s);
    return species.section(u' ', 1, 1).remove(ending);
}

/// A homonym's or a misspelling's candidate replaces the Latin name; a common name stays as the user wrote it.
void takeNames(Taxon &taxon, const Taxon &found, bool isExact)
{
    const bool isLatin = taxon.name == taxon.scientificName || nameKey(taxon.name) == nameKey(found.scientificName);
    if (!isExact && isLatin && taxon.name != found.scientificName) {
        taxon.aliases.append(std::exchange(taxon.name, found.scientificName));
        taxon.scientificName = found.scientificName;
    } else if (!isExact && !taxon.scientificName.isEmpty() && taxon.scientificName != found.scientificName) {
        taxon.aliases.append(std::exchange(taxon.scientificName, found.scientificName));
    } else if (isLatin && taxon.scientificName.isEmpty()) {
        taxon.scientificName = taxon.name;
    }
    Taxon names = found;
    if (!found.scientificName.isEmpty() && found.name != found.scientificName)
        names.commonNames.insert(u"en"_s, found.commonNames.value(u"en"_s, found.name));
    absorb(taxon, names);
}

} // namespace

QString NameMatch::reason() const
{
    return QStringList{Tr::tr("found"),          Tr::tr("only similar names"),        Tr::tr("several have this name"),
                       Tr::tr("only its group"), Tr::tr("another class is this too"), Tr::tr("not found")}
        .at(std::to_underlying(kind));
}

QString NameMatch::candidateText(qsizetype index) const
{
    const Lineage &lineage = candidates.at(index);
    const Taxon &last = lineage.last();
    QStringList names{last.scientificName.isEmpty() ? last.name : last.scientificName,
                      kind == Kind::HigherRank ? last.rank : last.englishName()};
    names.removeDuplicates();
    QStringList groups;
    for (const Taxon &group : lineage.first(lineage.size() - 1)) {
        if (group.rank == u"kingdom" || group.rank == u"family")
            groups.append(group.name);
    }
    return groups.isEmpty() ? names.join(u", ") : u"%1 (%2)"_s.arg(names.join(u", "), groups.join(u", "));
}

NameList::NameList(const HierarchyPtr &reference)
    : m_matcher(reference)
{
    for (const NodeId leaf : reference->leaves()) {
        if (const QString &name = reference->node(leaf).scientificName; name.contains(u' ')) {
            m_byStem.insert(stemOf(name), leaf);
            m_byStem.insert(name.section(u' ', 0, 0), leaf);
        }
    }
}

/// Misspellings, and the same epithet in another genus: those of the old genus's family first.
QList<NodeId> NameList::similarTo(const QString &name) const
{
    constexpr int mostSlips = 2;
    constexpr int mostCandidates = 8;
    const Hierarchy &reference = m_matcher.hierarchy();
    const QList<NodeId> congeners = m_byStem.values(name.section(u' ', 0, 0));
    QList<NodeId> similar = m_byStem.values(stemOf(name));
    const auto slips = [&](NodeId leaf) { return editDistance(name, reference.node(leaf).scientificName); };
    for (const NodeId leaf : congeners) {
        if (slips(leaf) <= mostSlips && !similar.contains(leaf))
            similar.append(leaf);
    }
    std::ranges::sort(similar, {}, [&](NodeId leaf) {
        return std::tuple(slips(leaf) > mostSlips,
                          congeners.isEmpty() ? 0 : reference.distance(leaf, congeners.first()), slips(leaf), leaf);
    });
    return similar.mid(0, mostCandidates);
}

NameMatch NameList::find(const Taxon &taxon) const
{
    const QString name = taxon.scientificName.isEmpty() ? taxon.name : taxon.scientificName;
    QList<NodeId> leaves = m_matcher.leavesNamed(name);
    NameMatch match{leaves.size() == 1 ? NameMatch::Kind::Exact : NameMatch::Kind::Homonym};
    if (leaves.isEmpty()) {
        leaves = name.contains(u' ') ? similarTo(name) : QList<NodeId>();
        match.kind = leaves.isEmpty() ? NameMatch::Kind::None : NameMatch::Kind::Fuzzy;
    }
    for (const NodeId leaf : leaves)
        match.candidates.append(lineageOf(m_matcher.hierarchy(), leaf));
    if (match.kind == NameMatch::Kind::Exact)
        match.chosen = 0;
    return match;
}

Result<Hierarchy> withMatches(const Hierarchy &hierarchy, const NameMatches &matches)
{
    TreeBuilder builder(hierarchy);
    for (const auto &[leaf, match] : matches.asKeyValueRange()) {
        if (!match.chosen)
            continue;
        Lineage groups = match.candidates.at(*match.chosen);
        // A group's common name is not its member's.
        if (match.kind != NameMatch::Kind::HigherRank)
            takeNames(builder.taxon(leaf), groups.takeLast(),
                      match.kind == NameMatch::Kind::Exact || match.kind == NameMatch::Kind::Repeat);
        if (hierarchy.node(leaf).parent == rootNode)
            builder.move(leaf, builder.addGroups(groups));
    }
    return builder.build();
}

} // namespace taxoscope
