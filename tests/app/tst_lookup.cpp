#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/hierarchy/frequencies.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/latin.h"
#include "engine/hierarchy/leafmatcher.h"
#include "tests/support/llmserver.h"
#include "tests/support/program.h"

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

QByteArray recorded(const QString &name)
{
    return valueOf(readFile(sharedData(u"replies/%1.json"_s.arg(name))));
}

/// Stands for both services. It gives the reply of the first pattern that the request's line holds.
class Services
{
public:
    using Replies = QList<std::pair<QByteArray, QByteArray>>;

    explicit Services(Replies known)
        : replies(std::move(known))
        , server([this](const LlmServer::Request &request) -> LlmServer::Reply {
            const QByteArray line = request.head.split('\n').first();
            const auto found =
                std::ranges::find_if(replies, [&](const auto &reply) { return line.contains(reply.first); });
            return found == replies.end() ? LlmServer::Reply{"{}", 404} : LlmServer::Reply{found->second};
        })
        , m_gbif("TAXOSCOPE_GBIF_URL", server.url())
        , m_iNaturalist("TAXOSCOPE_INATURALIST_URL", server.url())
    {
    }

    Replies replies;
    LlmServer server;

private:
    EmptyCache m_cache;
    ScopedVariable m_gbif;
    ScopedVariable m_iNaturalist;
};

/// The result of a `hierarchy` command.
class Made
{
public:
    explicit Made(const QStringList &arguments)
        : run(ProgramRun::of(QStringList(u"hierarchy"_s) + arguments + QStringList(m_scratch.path(u"out.json"_s))))
    {
        if (run.status != 0)
            throw std::runtime_error(run.errors.toStdString());
        tree = valueOf(HierarchySource{m_scratch.path(u"out.json"_s)}.load());
    }

    [[nodiscard]] NodeId id(const QString &name) const { return valueOf(LeafMatcher(tree).match(name)); }
    [[nodiscard]] const Node &leaf(const QString &name) const { return tree->node(id(name)); }

private:
    Scratch m_scratch;

public:
    ProgramRun run;
    HierarchyPtr tree;
};

} // namespace

class TestLookup : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_SHARED_DATA(); }

    void aLatinListBecomesATreeOffline()
    {
        const Made made({u"lookup"_s, sharedData(u"names/semi-aves_species_names.txt"_s),
                         u"--from="_s + sharedData(u"taxonomies/eBird_taxonomy_v2024.csv"_s)});
        QCOMPARE(made.tree->leaves().size(), 200U);
        int named = 0;
        for (const NodeId leaf : made.tree->leaves()) {
            const Node &node = made.tree->node(leaf);
            QCOMPARE(made.run.output.contains(node.name + u"  "_s), node.hasOnlyLatin());
            QCOMPARE(node.parent == rootNode, node.hasOnlyLatin());
            named += node.hasOnlyLatin() ? 0 : 1;
        }
        QCOMPARE(named, 190);
    }

    void twoNamesOfOneSpeciesGoToReview()
    {
        const Scratch scratch;
        const Made made({u"lookup"_s, scratch.write(u"a.txt"_s, "Great Tit\nParus major"),
                         u"--from="_s + scratch.write(u"b.csv"_s, "latin,common name\nParus major,great tit")});
        VERIFY_CONTAINS(made.run.output, u"another class is this too");
    }

    void onlyExactMatchesAreTakenUnasked()
    {
        // The one recorded list of common names is the house sparrow's, and stands in for any.
        Services services({{"Helianthus%20annuus", recorded(u"gbif/v2_match_2"_s)},
                           {"Helianthus%20anuus", recorded(u"gbif/v2_match_1"_s).replace("EXACT", "VARIANT")},
                           {"Anastrophyllum", recorded(u"gbif/v2_match_synonym"_s)},
                           {"Calopteryx%20nova", recorded(u"gbif/v2_match_4"_s)},
                           {"=Calopteryx&", recorded(u"gbif/v2_match_verbose_2"_s)},
                           {"/match", recorded(u"gbif/v2_match_3"_s)},
                           {"9206251/vernacularNames?limit=1000&offset=0", recorded(u"gbif/v1_vernacularNames_1"_s)},
                           {"vernacularNames", recorded(u"gbif/v1_vernacularNames_2"_s)}});
        const Scratch scratch;
        const QStringList lookup{u"lookup"_s,
                                 scratch.write(u"a.csv"_s,
                                               "scientific name\nHelianthus annuus\nHelianthus anuus\n"
                                               "Anastrophyllum minutum\nCalopteryx nova\nCalopteryx\nNullus nomen\n")};
        const ProgramRun broken =
            ProgramRun::of(QStringList(u"hierarchy"_s) + lookup + QStringList(scratch.path(u"b.json"_s)));
        VERIFY_CONTAINS(broken.errors, u"GBIF does not answer (HTTP 404)");
        QVERIFY(!QFileInfo::exists(scratch.path(u"b.json"_s)));

        services.replies.append({"synonyms", recorded(u"gbif/v1_synonyms_1"_s)});
        const Made made(lookup);
        const Node &sunflower = made.leaf(u"Helianthus annuus"_s);
        QCOMPARE(sunflower.englishName().toLower(), u"house sparrow");
        QCOMPARE(made.tree->node(made.tree->node(sunflower.parent).parent).name, u"Asteraceae");
        QCOMPARE(made.id(u"Sphenolobus minutus"_s), made.id(u"Anastrophyllum minutum"_s));
        for (const QString &name : {u"Helianthus anuus"_s, u"Calopteryx nova"_s, u"Calopteryx"_s, u"Nullus nomen"_s})
            QCOMPARE(made.leaf(name).parent, rootNode);
        for (const QString &reason :
             {u"only similar names"_s, u"only its group"_s, u"several have this name"_s, u"not found"_s})
            VERIFY_CONTAINS(made.run.output, reason);

        const qsizetype asked = services.server.requests().size();
        const Made decided(lookup + QStringList(u"--accept=Calopteryx=1"_s));
        QCOMPARE_NE(decided.leaf(u"Calopteryx"_s).parent, rootNode);
        QCOMPARE(services.server.requests().size(), asked);
    }

    void aCommonNameFindsItsSpecies()
    {
        const Services services({{"/taxa?q=American%20crow", recorded(u"inaturalist/taxa_with_all_names"_s)},
                                 {"/match", recorded(u"gbif/v2_match_3"_s)}});
        const Scratch scratch;
        const Made made({u"lookup"_s, scratch.write(u"a.txt"_s, "American crow\n")});
        QCOMPARE(made.leaf(u"American crow"_s).scientificName, u"Corvus brachyrhynchos");
    }

    void aPlaceGivesItsSpecies()
    {
        const Services services(
            {{"/taxa?", recorded(u"inaturalist/taxa_autocomplete"_s)},
             {"/places", recorded(u"inaturalist/places_autocomplete"_s)},
             {"place_id=93735&taxon_id=52747", recorded(u"inaturalist/all_observation_species_counts_page1"_s)},
             {"/taxa/", recorded(u"inaturalist/taxa_by_id"_s)}});
        const Made made({u"place"_s, u"Vespidae"_s, u"Springbok"_s});
        QCOMPARE(made.leaf(u"Eastern Newt"_s).scientificName, u"Notophthalmus viridescens");
    }

    void onlyOpenPhotosAreFetchedAndWithTheirCredits()
    {
        Services services({{"/7/medium.jpg", "picture"}});
        services.replies.append({"/observations",
                                 R"({"results": [{"uri": "there", "taxon": {"name": "Parus major"}, "photos": [
            {"id": 6, "license_code": null, "url": "URL/6/square.jpg"},
            {"id": 7, "license_code": "cc-by", "attribution": "=someone", "url": "URL/7/square.jpg"}]}]})"_ba.replace(
                                     "URL", services.server.url().toUtf8())});
        const Scratch scratch;
        QCOMPARE(ProgramRun::of({u"hierarchy"_s, u"photos"_s, scratch.write(u"a.csv"_s, "latin\nParus major"),
                                 scratch.path(u"set"_s)})
                     .status,
                 0);
        QCOMPARE(QDir(scratch.path(u"set/Parus major"_s)).entryList(QDir::Files), QStringList(u"7.jpg"_s));
        VERIFY_CONTAINS(valueOf(readTextFile(scratch.path(u"set/credits.csv"_s))),
                        u"Parus major/7.jpg,Parus major,cc-by,'=someone,there");

        const QByteArray resaved = "file,label\nold.jpg,m\xe9sange\n";
        const QString credits = scratch.write(u"set/credits.csv"_s, resaved);
        QCOMPARE(ProgramRun::of({u"hierarchy"_s, u"photos"_s, scratch.path(u"a.csv"_s), scratch.path(u"set"_s)}).status,
                 1);
        QCOMPARE(valueOf(readFile(credits)), resaved);
    }

    void anLlmGroupsLabels()
    {
        const LlmServer server([](const LlmServer::Request &) {
            return LlmServer::saying(u"Here:\n1. desserts > cakes\n2. **mains > soups**\n9. a > b"_s);
        });
        const Scratch scratch;
        const Made made({u"group"_s, scratch.write(u"a.txt"_s, "cheesecake\npho\ntoast"), u"--url="_s + server.url(),
                         u"--llm=any"_s});
        QCOMPARE(made.tree->node(made.leaf(u"pho"_s).parent).name, u"soups");
        QCOMPARE(made.leaf(u"cheesecake"_s).depth, 3);
        QCOMPARE(made.leaf(u"toast"_s).parent, rootNode);
    }

    void countsChooseTheFrequentName()
    {
        const Made imported(
            {u"convert"_s, u"birds-200"_s, u"--counts="_s + sharedData(u"names/cub2011_laion400m_real.json"_s)});
        QCOMPARE(imported.leaf(u"Laysan albatross"_s).frequencies.value(u"Phoebastria immutabilis"_s), 95);

        const Scratch scratch;
        const QString list = scratch.write(
            u"a.csv"_s, "kingdom,latin,common name\nAnimalia,Parus major,great tit\nPlantae,Bellis perennis,daisy\n");
        const Made plain({u"convert"_s, list});
        QCOMPARE(frequentName(*plain.tree, plain.id(u"great tit"_s)), u"great tit");
        QCOMPARE(frequentName(*plain.tree, plain.id(u"daisy"_s)), u"Bellis perennis");
        QCOMPARE(lineageName(*plain.tree, plain.id(u"daisy"_s)), u"Plantae Bellis perennis with common name daisy");

        const Made counted(
            {u"convert"_s, list,
             u"--captions="_s + scratch.write(u"c.txt"_s, "PARUS MAJOR!\na great title\ngreat titans\nA daisy.")});
        QCOMPARE(frequentName(*counted.tree, counted.id(u"great tit"_s)), u"Parus major");
        QCOMPARE(frequentName(*counted.tree, counted.id(u"daisy"_s)), u"daisy");
    }
};

QTEST_GUILESS_MAIN(TestLookup)
#include "tst_lookup.moc"
