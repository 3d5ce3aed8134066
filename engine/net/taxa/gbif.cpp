#include "engine/net/taxa/gbif.h"

#include "engine/hierarchy/latin.h"

#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

QString pathOf(const QString &key, const QString &part)
{
    return u"/v1/species/%1/%2"_s.arg(QString::fromLatin1(QUrl::toPercentEncoding(key)), part);
}

NameMatch::Kind kindOf(const Json &reply)
{
    const QString type = textAt(reply, "/diagnostics/matchType");
    if (type == u"EXACT")
        return NameMatch::Kind::Exact;
    if (type == u"HIGHERRANK")
        return NameMatch::Kind::HigherRank;
    return reply.contains("usage") ? NameMatch::Kind::Fuzzy : NameMatch::Kind::None;
}

} // namespace

Gbif::Gbif(Cache &cache, const std::stop_token &stop)
    : m_service(u"GBIF"_s, "TAXOSCOPE_GBIF_URL", u"https://api.gbif.org"_s, 15ms, cache, stop)
{
}

Result<> Gbif::forEachResult(const QString &path, const std::function<void(const Json &)> &take)
{
    constexpr int mostPages = 10;
    std::size_t offset = 0;
    for (int page = 0; page < mostPages; ++page) {
        const Result<Json> reply =
            m_service.get(path, {{u"limit"_s, u"1000"_s}, {u"offset"_s, QString::number(offset)}});
        if (!reply)
            return failure(reply.error());
        const Json &results = arrayAt(*reply, "/results");
        std::ranges::for_each(results, take);
        offset += results.size();
        if (results.empty() || reply->value("endOfRecords", Json()) != false)
            break;
    }
    return {};
}

/// Sources repeat names in any case, and mislabel a few, so they vote.
Result<> Gbif::addCommonNames(Taxon &taxon, const QString &key)
{
    QMap<QString, QStringList> byLanguage;
    const auto note = [&](const Json &entry) {
        const QString name = textAt(entry, "/vernacularName").simplified();
        const bool isCode = name.isUpper() && name != name.toLower();
        if (const QString language = languageCode(textAt(entry, "/language"));
            !language.isEmpty() && !name.isEmpty() && !isCode)
            byLanguage[language].append(name);
    };
    return forEachResult(pathOf(key, u"vernacularNames"_s), note).transform([&] {
        for (const auto &[language, names] : byLanguage.asKeyValueRange()) {
            QHash<QString, int> votes;
            for (const QString &name : std::as_const(names))
                ++votes[name.toCaseFolded()];
            taxon.commonNames.insert(
                language, std::ranges::max(names, {}, [&](const QString &name) { return votes[name.toCaseFolded()]; }));
        }
    });
}

Result<Lineage> Gbif::lineageOf(const Json &match, bool withNames)
{
    const std::string usage = match.contains("acceptedUsage") ? "/acceptedUsage" : "/usage";
    const QString key = textAt(match, usage + "/key");
    Lineage lineage;
    for (const Json &group : arrayAt(match, "/classification")) {
        const QString rank = textAt(group, "/rank").toLower();
        if (!mainRanks().contains(rank) || textAt(group, "/key") == key || textAt(group, "/name").isEmpty())
            continue;
        Taxon &taxon = lineage.emplaceBack(latinTaxon(textAt(group, "/name"), rank));
        if (const Result<> named =
                withNames && rank != u"genus" ? addCommonNames(taxon, textAt(group, "/key")) : Result<>();
            !named)
            return failure(named.error());
    }
    Taxon &taxon = lineage.emplaceBack(
        latinTaxon(textAt(match, usage + "/canonicalName"), textAt(match, usage + "/rank").toLower()));
    if (!withNames)
        return lineage;
    const auto addSynonym = [&](const Json &entry) {
        if (const QString name = textAt(entry, "/canonicalName");
            !name.isEmpty() && name != taxon.name && !taxon.synonyms.contains(name))
            taxon.synonyms.append(name);
    };
    return addCommonNames(taxon, key)
        .and_then([&] { return forEachResult(pathOf(key, u"synonyms"_s), addSynonym); })
        .transform([&] { return lineage; });
}

Result<NameMatch> Gbif::match(const QString &scientificName)
{
    constexpr qsizetype mostCandidates = 6;
    const Result<Json> reply =
        m_service.get(u"/v2/species/match"_s, {{u"scientificName"_s, scientificName}, {u"verbose"_s, u"true"_s}});
    if (!reply)
        return failure(reply.error());
    NameMatch match{kindOf(*reply)};
    QList<Json> found;
    if (reply->contains("usage"))
        found.append(*reply);
    for (const Json &other : arrayAt(*reply, "/diagnostics/alternatives")) {
        // An accepted name is not put in doubt by a synonym that is spelt alike.
        const bool isNamesake = textAt(other, "/usage/canonicalName").compare(scientificName, Qt::CaseInsensitive) == 0;
        if (isNamesake && found.size() < mostCandidates
            && (match.kind == NameMatch::Kind::None
                || (match.kind == NameMatch::Kind::Exact && textAt(other, "/usage/status") == u"ACCEPTED")))
            found.append(other);
    }
    if (found.size() > 1)
        match.kind = NameMatch::Kind::Homonym;
    else if (match.kind == NameMatch::Kind::None && !found.isEmpty())
        match.kind = NameMatch::Kind::Fuzzy;
    for (const Json &candidate : std::as_const(found)) {
        const Result<Lineage> lineage = lineageOf(candidate, match.kind != NameMatch::Kind::HigherRank);
        if (!lineage)
            return failure(lineage.error());
        match.candidates.append(*lineage);
    }
    if (match.kind == NameMatch::Kind::Exact)
        match.chosen = 0;
    return match;
}

} // namespace taxoscope
