#include "engine/net/taxa/inaturalist.h"

#include "engine/hierarchy/latin.h"
#include "engine/hierarchy/leafmatcher.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

QString idOf(const Json &json)
{
    const Json id = json.is_object() ? json.value("id", Json()) : json;
    return id.is_number_integer() ? QString::number(id.get<qint64>()) : QString();
}

Taxon taxonOf(const Json &json)
{
    Taxon taxon = latinTaxon(textAt(json, "/name"), textAt(json, "/rank"));
    for (const Json &entry : arrayAt(json, "/names") | std::views::reverse) { // the first of each language wins
        if (const QString language =
                textAt(entry, "/locale") == u"sci" ? QString() : languageCode(textAt(entry, "/locale"));
            !language.isEmpty())
            taxon.commonNames.insert(language, textAt(entry, "/name"));
    }
    if (const QString preferred = textAt(json, "/preferred_common_name"); !preferred.isEmpty())
        taxon.commonNames.insert(u"en"_s, preferred);
    return taxon;
}

} // namespace

INaturalist::INaturalist(Cache &cache, const std::stop_token &stop)
    : m_service(u"iNaturalist"_s, "TAXOSCOPE_INATURALIST_URL", u"https://api.inaturalist.org/v1"_s, 1s, cache, stop)
{
}

/// The service also matches parts of names. Those whose own or preferred name it is come alone, if there are any.
Result<QList<Json>> INaturalist::search(const QString &name)
{
    return m_service.get(u"/taxa"_s, {{u"q"_s, name}, {u"all_names"_s, u"true"_s}, {u"locale"_s, u"en"_s}})
        .transform([&](const Json &reply) {
            const auto isIt = [&](const QString &other) { return nameKey(other) == nameKey(name); };
            QList<Json> preferred;
            QList<Json> others;
            for (const Json &taxon : arrayAt(reply, "/results")) {
                if (!taxon.is_object() || taxon.value("is_active", Json()) == false)
                    continue;
                if (isIt(textAt(taxon, "/name")) || isIt(textAt(taxon, "/preferred_common_name")))
                    preferred.append(taxon);
                else if (isIt(textAt(taxon, "/matched_term")))
                    others.append(taxon);
            }
            return preferred.isEmpty() ? others : preferred;
        });
}

Result<QList<Taxon>> INaturalist::taxaNamed(const QString &name)
{
    return search(name).transform([](const QList<Json> &taxa) {
        return taxa | std::views::transform(taxonOf) | std::ranges::to<QList<Taxon>>();
    });
}

Result<QString> INaturalist::placeId(const QString &name)
{
    return m_service.get(u"/places/autocomplete"_s, {{u"q"_s, name}})
        .and_then([&](const Json &reply) -> Result<QString> {
            QStringList offered;
            for (const char *field : {"/display_name", "/name"}) {
                QStringList ids;
                for (const Json &place : arrayAt(reply, "/results")) {
                    offered.append(textAt(place, "/display_name"));
                    if (nameKey(textAt(place, field)) == nameKey(name))
                        ids.append(idOf(place));
                }
                if (ids.size() == 1)
                    return ids.first();
            }
            offered.removeDuplicates();
            return failure(offered.isEmpty()
                               ? Tr::tr("iNaturalist knows no place “%1”.").arg(name)
                               : Tr::tr("“%1” is not one place; write one of: %2.").arg(name, offered.join(u"; ")));
        });
}

Result<QList<Json>> INaturalist::speciesCounts(const QString &group, const QString &place,
                                               const ProgressCallback &progress)
{
    constexpr qint64 mostSpecies = 10'000; // the service pages no further
    const Result<QList<Json>> groups = search(group);
    if (!groups)
        return groups;
    if (groups->size() != 1)
        return failure(
            Tr::tr("“%1” is not the name of one group on iNaturalist; give its scientific name, such as Aves.")
                .arg(group));
    const Result<QString> id = placeId(place);
    if (!id)
        return failure(id.error());
    QList<Json> taxa;
    for (int page = 1;; ++page) {
        const auto reply = m_service.get(u"/observations/species_counts"_s,
                                         {{u"place_id"_s, *id},
                                          {u"taxon_id"_s, idOf(groups->first())},
                                          {u"quality_grade"_s, u"research"_s},
                                          {u"locale"_s, u"en"_s},
                                          {u"per_page"_s, u"500"_s},
                                          {u"page"_s, QString::number(page)}});
        if (!reply)
            return failure(reply.error());
        const qint64 total = idOf(reply->value("total_results", Json())).toLongLong();
        if (total > mostSpecies)
            return failure(
                Tr::tr("That is %L1 species, and iNaturalist lists at most %L2; choose a smaller group or place.")
                    .arg(total)
                    .arg(mostSpecies));
        for (const Json &count : arrayAt(*reply, "/results"))
            taxa.append(count.contains("taxon") ? count.at("taxon") : Json());
        progress(taxa.size(), total);
        if (taxa.size() >= total || arrayAt(*reply, "/results").empty())
            return taxa;
    }
}

Result<Hierarchy> INaturalist::speciesOf(const QString &group, const QString &place, const ProgressCallback &progress)
{
    constexpr qsizetype idsPerRequest = 30;
    Result<QList<Json>> species = speciesCounts(group, place, progress);
    if (!species)
        return failure(species.error());
    species->removeIf([](const Json &taxon) { return textAt(taxon, "/rank") != speciesRank; });
    // A taxon comes with its ancestors, so one of each genus is enough.
    QMap<QString, QString> sampleByGenus;
    const auto genusOf = [](const Json &taxon) {
        return textAt(taxon, "/ancestry").section(u'/', 0, 3) + textAt(taxon, "/name").section(u' ', 0, 0);
    };
    for (const Json &taxon : std::as_const(*species))
        sampleByGenus.insert(genusOf(taxon), idOf(taxon));
    const QStringList ids = sampleByGenus.values();
    QHash<QString, Lineage> groupsById;
    for (qsizetype first = 0; first < ids.size(); first += idsPerRequest) {
        progress(first, ids.size());
        const Result<Json> reply =
            m_service.get(u"/taxa/"_s + ids.mid(first, idsPerRequest).join(u','), {{u"locale"_s, u"en"_s}});
        if (!reply)
            return failure(reply.error());
        for (const Json &taxon : arrayAt(*reply, "/results")) {
            groupsById[idOf(taxon)] = arrayAt(taxon, "/ancestors") | std::views::transform(taxonOf)
                | std::views::filter([](const Taxon &ancestor) { return mainRanks().contains(ancestor.rank); })
                | std::ranges::to<Lineage>();
        }
    }
    TreeBuilder builder(Tr::tr("%1 of %2").arg(group, place));
    for (const Json &taxon : std::as_const(*species))
        builder.addLineage(groupsById.value(sampleByGenus[genusOf(taxon)]) << taxonOf(taxon));
    return builder.build().transform_error(
        [&](const QString &) { return Tr::tr("iNaturalist has no species of “%1” in “%2”.").arg(group, place); });
}

Result<QList<INaturalist::OpenPhoto>> INaturalist::photosOf(const QString &scientificName, int count)
{
    const QStringList licences{u"cc0"_s, u"cc-by"_s, u"cc-by-sa"_s};
    return m_service
        .get(u"/observations"_s,
             {{u"taxon_name"_s, scientificName},
              {u"quality_grade"_s, u"research"_s},
              {u"photo_license"_s, licences.join(u',')},
              {u"per_page"_s, QString::number(2 * count)}})
        .transform([&](const Json &reply) {
            QList<OpenPhoto> photos;
            for (const Json &observation : arrayAt(reply, "/results")) {
                // The name also matches namesakes, and an observation's photos each have their own licence.
                const Json &all = arrayAt(observation, "/photos");
                const auto open = std::ranges::find_if(
                    all, [&](const Json &photo) { return licences.contains(textAt(photo, "/license_code")); });
                if (open != all.end() && photos.size() < count
                    && (textAt(observation, "/taxon/name") + u' ').startsWith(scientificName + u' '))
                    photos.append({QUrl(textAt(*open, "/url").replace(u"/square."_s, u"/medium."_s)), idOf(*open),
                                   textAt(*open, "/license_code"), textAt(*open, "/attribution"),
                                   textAt(observation, "/uri")});
            }
            return photos;
        });
}

} // namespace taxoscope
