#include "tests/support/testing.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/leafmatcher.h"

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// By the key of a scientific name.
using Facts = QHash<QString, QString>;

QString sharedText(const QString &path)
{
    return valueOf(readTextFile(sharedData(path)));
}

Facts fromEbird(const QString &column)
{
    Facts facts;
    for (const CsvRow &row :
         valueOf(parseTable(sharedText(u"taxonomies/eBird_taxonomy_v2024.csv"_s), {u"SCI_NAME"_s, column})))
        facts.insert(nameKey(row.cells[0]), row.cells[1].section(u" ("_s, 0, 0));
    return facts;
}

Facts speciesNetFamilies()
{
    Facts facts;
    for (const CsvRow &row : valueOf(parseCsv(sharedText(u"taxonomies/speciesnet_taxonomy_release.txt"_s), u';')))
        facts.insert(nameKey(row.cells[4] + row.cells[5]), row.cells[3]);
    // There SpeciesNet follows an older classification.
    for (const auto *name : {u"Icteria virens", u"Myocastor coypus", u"Choloepus hoffmanni", u"Bucorvus leadbeateri",
                             u"Alisterus scapularis", u"Melopsittacus undulatus", u"Platycercus elegans",
                             u"Anolis sagrei", u"Anolis carolinensis", u"Intellagama lesueurii"}) {
        facts.remove(nameKey(QString::fromUtf16(name)));
    }
    return facts;
}

Facts inaturalistFamilies()
{
    Facts facts;
    for (const Json &taxon : valueOf(readJsonFile(sharedData(u"names/semi-inat_all_taxa.json"_s))))
        facts.insert(nameKey(taxon.at("species").get<QString>()), taxon.at("family").get<QString>());
    for (const CsvRow &row : valueOf(parseCsv(sharedText(u"taxonomies/inat2021_first100_folder_names.txt"_s), u'_')))
        facts.insert(nameKey(row.cells[6] + row.cells[7]), row.cells[5]);
    return facts;
}

/// Compares the species' own English name where `generations` is 0, else the name of that ancestor.
void compareWith(const Facts &facts, int generations, int leastOverlap)
{
    int overlap = 0;
    for (const QString &name : {u"wildlife"_s, u"birds-200"_s}) {
        const HierarchyPtr tree = valueOf(HierarchySource{name}.load());
        for (const NodeId leaf : tree->leaves()) {
            const Node &species = tree->node(leaf);
            if (species.rank != u"species" || !facts.contains(nameKey(species.scientificName)))
                continue;
            const std::vector<NodeId> path = tree->path(leaf);
            const QString ours =
                generations == 0 ? species.commonNames.value(u"en"_s) : tree->node(path.rbegin()[generations]).name;
            QVERIFY2(nameKey(ours) == nameKey(facts.value(nameKey(species.scientificName))), qPrintable(species.name));
            ++overlap;
        }
    }
    QCOMPARE_GE(overlap, leastOverlap);
}

} // namespace

class TestBundledHierarchies : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dataSetsHaveTheirClasses()
    {
        for (const auto &[name, count] : {std::pair(u"flowers-102"_s, 102),
                                          {u"food-101"_s, 101},
                                          {u"ucf-101"_s, 101},
                                          {u"sun-324"_s, 324},
                                          {u"imagenet"_s, 1000}})
            QCOMPARE(std::ssize(valueOf(HierarchySource{name}.load())->leaves()), count);
    }

    void namesAreCompleteAndUnambiguous()
    {
        for (const QString &name : {u"wildlife"_s, u"birds-200"_s, u"camera-trap"_s}) {
            const HierarchyPtr tree = valueOf(HierarchySource{name}.load());
            const LeafMatcher matcher(tree);
            for (NodeId id = rootNode; id < tree->size(); ++id) {
                const Node &node = tree->node(id);
                QVERIFY2(node.commonNames.contains(u"en"_s), qPrintable(node.name));
                QVERIFY2(node.rank.isEmpty() == node.scientificName.isEmpty(), qPrintable(node.name));
                for (const QString &label : node.isLeaf() ? node.allNames() : QStringList())
                    QCOMPARE(valueOf(matcher.match(label)), id);
            }
        }
    }

    void wildlifeCoversWhatPeoplePhotograph()
    {
        const HierarchyPtr tree = valueOf(HierarchySource().load());
        QCOMPARE_GE(
            std::ranges::count(tree->leaves(), u"species"_s, [&](NodeId leaf) { return tree->node(leaf).rank; }), 1000);
        const LeafMatcher matcher(tree);
        for (const QString &label :
             u"cow dog goldfish human car Amanita_muscaria Cornu_aspersum Apis_mellifera"_s.split(u' '))
            QVERIFY2(matcher.match(label), qPrintable(label));
    }

    void everyCubFolderHasItsOwnLeaf()
    {
        REQUIRE_SHARED_DATA();
        const HierarchyPtr tree = valueOf(HierarchySource{u"birds-200"_s}.load());
        const LeafMatcher matcher(tree);
        QSet<NodeId> leaves;
        for (const QString &folder : QDir(sharedData(u"photos/cub"_s)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            leaves.insert(valueOf(matcher.match(folder)));
        QCOMPARE(leaves.size(), 200);
        QCOMPARE(tree->leaves().size(), 200U);
    }

    void agreesWithPublishedTaxonomies()
    {
        REQUIRE_SHARED_DATA();
        compareWith(fromEbird(u"PRIMARY_COM_NAME"_s), 0, 550);
        compareWith(fromEbird(u"FAMILY"_s), 1, 550);
        compareWith(fromEbird(u"ORDER"_s), 2, 550);
        compareWith(speciesNetFamilies(), 1, 430);
        compareWith(inaturalistFamilies(), 1, 35);
    }
};

QTEST_GUILESS_MAIN(TestBundledHierarchies)
#include "tst_bundledhierarchies.moc"
