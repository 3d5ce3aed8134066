#include "engine/hierarchy/latin.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

bool isEpithet(const QString &word)
{
    static const QRegularExpression form(uR"(\A[a-zë][a-zë-]+\z)"_s);
    static const QStringList authorsWords =
        u"de del della den der di du da dos van von ex et in la le ter and auct non sensu nom hort"_s.split(u' ');
    return word.contains(form) && !authorsWords.contains(word);
}

bool endsInLatin(const QString &word)
{
    static const QRegularExpression ending(
        uR"((?i)\A[a-zë-]{2,}(us|a|um|is|i|ae|ns|es|or|ix|ax|ex|yx|on|os|ops|eps|as|o|ys|[aeiou]re|[aeiou]le|nse)\z)"_s);
    return word.contains(ending);
}

} // namespace

const QStringList &knownRanks()
{
    static const QStringList ranks =
        u"domain kingdom subkingdom phylum division subphylum superclass class subclass infraclass superorder order "
        "suborder infraorder superfamily family subfamily tribe subtribe genus subgenus species"_s.split(u' ');
    return ranks;
}

const QStringList &mainRanks()
{
    static const QStringList ranks = u"kingdom phylum class order family genus"_s.split(u' ');
    return ranks;
}

bool isBelowSpecies(const QString &rank)
{
    return rank == u"subspecies" || rank == u"variety" || rank == u"forma" || rank == u"issf"
        || rank == u"infraspecies";
}

QString canonicalName(const QString &text, const QString &rank)
{
    static const QStringList connectors{u"subsp."_s, u"ssp."_s, u"var."_s, u"f."_s};
    static const QStringList placeholders{u"sp"_s, u"sp."_s, u"spp"_s, u"spp."_s, u"cf."_s, u"aff."_s};
    QString spelling = QString(text).replace(u'_', u' ').simplified();
    if (spelling.isUpper() && !spelling.contains(u'.'))
        spelling = spelling.toLower();
    QStringList words = spelling.split(u' ');
    words.first() = words.first().left(1).toUpper() + words.first().mid(1).toLower();
    if (words.size() == 1 || (knownRanks().contains(rank) && rank != speciesRank))
        return words.first();
    if (words.size() > 2 && words[1].startsWith(u'(') && isEpithet(words[2])) // a subgenus
        words.removeAt(1);
    if (placeholders.contains(words[1]) || words.contains(u"x") || spelling.contains(u'×') || spelling.contains(u'/'))
        return words.join(u' ');
    if (rank == speciesRank || words.size() == 2)
        words[1] = words[1].endsWith(u'.') ? words[1] : words[1].toLower();
    QStringList kept{words.first()};
    for (qsizetype index = 1; index < words.size(); ++index) {
        if (kept.size() == index && index < 3 && isEpithet(words[index]))
            kept.append(words[index]);
        else if (kept.size() == 2 && connectors.contains(words[index]) && isEpithet(words.value(index + 1)))
            kept << words[index] << words[index + 1];
    }
    // What is no binomial, such as a cultivar or a working name, must not shrink to its genus.
    return kept.size() == 1 && (rank == speciesRank || !words.last().endsWith(u'.')) ? words.join(u' ')
                                                                                     : kept.join(u' ');
}

QString speciesOf(const QString &canonical)
{
    return canonical.section(u' ', 0, 1);
}

bool looksLikeSpecies(const QString &text)
{
    static const QRegularExpression word(uR"(\A[A-Za-z]{2,}\z)"_s);
    const QStringList words = QString(text).replace(u'_', u' ').simplified().split(u' ');
    return words.size() > 1 && words[0].contains(word) && endsInLatin(words[1])
        && (endsInLatin(words[0]) || (words[0][0].isUpper() && words[1].isLower()));
}

bool areMostlySpecies(const QStringList &texts)
{
    constexpr qsizetype mostVotes = 2000;
    const QStringList voters = texts.mid(0, mostVotes);
    static const QRegularExpression qualified(
        uR"(\A[A-Z][a-z]+ (spp?\.|cf\.|aff\.|[×x] [a-z]|\([A-Z][a-z]+\) [a-z]))"_s);
    const auto isLatin = [](const QString &text) { return looksLikeSpecies(text) || text.contains(qualified); };
    return 5 * std::ranges::count_if(voters, isLatin) > 3 * voters.size();
}

QString rankByEnding(const QString &name)
{
    static const QRegularExpression family(uR"((?i)\A[a-z]+(idae|aceae)\z)"_s);
    static const QRegularExpression order(uR"((?i)\A[a-z]{3,}(iformes|optera)\z)"_s);
    if (name.contains(family))
        return u"family"_s;
    return name.contains(order) ? u"order"_s : QString();
}

Taxon latinTaxon(const QString &canonical, const QString &rank)
{
    return {canonical, rank, canonical};
}

QString lineageName(const Hierarchy &hierarchy, NodeId node)
{
    const Taxon &taxon = hierarchy.node(node);
    if (taxon.scientificName.isEmpty())
        return taxon.englishName();
    QStringList words;
    for (const NodeId id : hierarchy.path(hierarchy.node(node).parent)) {
        if (const Node &group = hierarchy.node(id);
            mainRanks().contains(group.rank) && group.rank != u"genus" && !group.scientificName.isEmpty())
            words.append(group.scientificName);
    }
    words.append(taxon.scientificName);
    if (!taxon.hasOnlyLatin())
        words << u"with common name"_s << taxon.commonNames.value(u"en"_s, taxon.name);
    return words.join(u' ');
}

QString languageCode(const QString &text)
{
    static const QHash<QString, QLocale::Language> byName = [] {
        QHash<QString, QLocale::Language> languages;
        for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language)
            languages.insert(QLocale::languageToString(QLocale::Language(language)).toLower(),
                             QLocale::Language(language));
        return languages;
    }();
    const QString code = text.trimmed().toLower().section(u'-', 0, 0);
    const QLocale::Language language = byName.value(code, QLocale::codeToLanguage(code));
    return language == QLocale::AnyLanguage ? QString() : QLocale::languageToCode(language);
}

} // namespace taxoscope
