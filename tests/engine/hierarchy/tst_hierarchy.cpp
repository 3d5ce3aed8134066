#include "tests/support/testing.h"

#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/leafmatcher.h"
#include "engine/hierarchy/search.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr const char *birds = R"({"name": "root", "children": [
    {"name": "gulls", "children": [
        {"name": "Larus", "children": [
            {"name": "herring gull", "scientificName": "Larus argentatus", "aliases": ["Silbermöwe"]},
            {"name": "Heermann\u0027s gull", "synonyms": ["tern"], "commonNames": {"fr": "Goéland de Heermann"}}]},
        {"name": "tern"}]},
    {"name": "crane", "children": []}, {"name": "Crane"}, {"name": "7-spot, a/b"}]})";

Result<HierarchyPtr> load(const QByteArray &json)
{
    const Scratch scratch;
    return HierarchySource{scratch.write(u"tree.json"_s, json)}.load();
}

QString outline(const Hierarchy &hierarchy, NodeId id = rootNode)
{
    QStringList children;
    for (const NodeId child : hierarchy.node(id).children)
        children.append(outline(hierarchy, child));
    return hierarchy.node(id).name + (children.isEmpty() ? QString() : u"(%1)"_s.arg(children.join(u'|')));
}

QByteArray chain(int depth)
{
    return R"({"name":"n","children":[)"_ba.repeated(depth) + R"({"name":"leaf"})" + "]}"_ba.repeated(depth);
}

} // namespace

class TestHierarchy : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void keepsNamesAsWritten()
    {
        const QString expected = u"root(gulls(Larus(herring gull|Heermann's gull)|tern)|crane|Crane|7-spot, a/b)"_s;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(birds));
        for (const QByteArray &file : {QByteArray(birds), "\xef\xbb\xbf"_ba + birds, utf16})
            QCOMPARE(outline(*valueOf(load(file))), expected);
    }

    void measuresDistanceByTheCommonAncestorsHeight()
    {
        const HierarchyPtr tree = valueOf(load(birds));
        const std::vector<NodeId> &leaves = tree->leaves();
        QCOMPARE(tree->height(), 3);
        QCOMPARE(tree->distance(leaves[0], leaves[0]), 0);
        QCOMPARE(tree->distance(leaves[0], leaves[1]), 1);
        QCOMPARE(tree->distance(leaves[2], leaves[0]), 2);
        QCOMPARE(tree->distance(leaves[3], leaves[4]), 3);
    }

    void findsTheAncestorThatPathsShare()
    {
        QRandomGenerator random(2);
        std::vector<Hierarchy::Entry> entries(1);
        for (int count = 1; count < 300; ++count)
            entries.push_back({{}, random.bounded(count)});
        const Hierarchy tree(entries);
        for (int round = 0; round < 1000; ++round) {
            const NodeId first = random.bounded(tree.size());
            const NodeId second = random.bounded(tree.size());
            std::vector<NodeId> shared = tree.path(first);
            const std::vector<NodeId> other = tree.path(second);
            shared.erase(std::ranges::mismatch(shared, other).in1, shared.end());
            QCOMPARE(tree.path(tree.commonAncestor(first, second)), shared);
        }
    }

    void explainsMalformedFiles_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << "{\"name\": \"a\",\n\"children\": [}"_ba << u"line 2"_s;
        QTest::newRow("empty") << QByteArray() << u"not valid JSON"_s;
        QTest::newRow("array") << "[1]"_ba << u"the root has no name"_s;
        QTest::newRow("no classes") << R"({"name": "a"})"_ba << u"no classes"_s;
        QTest::newRow("nameless") << R"({"name": "a", "children": [{"name": " "}]})"_ba
                                  << u"a child of “a” has no name"_s;
        QTest::newRow("children") << R"({"name": "a", "children": {"name": "b"}})"_ba << u"\"children\" of “a”"_s;
        QTest::newRow("aliases") << R"({"name": "a", "aliases": [1]})"_ba << u"\"aliases\" of “a”"_s;
        QTest::newRow("misspelt") << R"({"name": "a", "Childs": [{"name": "b"}]})"_ba << u"under \"Childs\""_s;
        QTest::newRow("Latin-1") << "{\"name\": \"M\xf6we\"}"_ba << u"UTF-8"_s;
        QTest::newRow("too deep") << chain(200'000) << u"past the limit"_s;
    }

    void explainsMalformedFiles()
    {
        const QFETCH(QByteArray, json);
        const QFETCH(QString, cause);
        const QString message = errorOf(load(json));
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, u"tree.json");
    }

    void readsTheGreatestDepth() { QCOMPARE(valueOf(load(chain(1000)))->height(), 1000); }

    void makesATreeOfLabels()
    {
        const HierarchySource source{.labels = u"\ufeffcat, \"dog, wild\",a/b,,cat"_s};
        QCOMPARE(outline(*valueOf(source.load())), u"labels(cat|dog, wild|a/b|cat)");
        VERIFY_CONTAINS(errorOf(HierarchySource{.labels = u" , "_s}.load()), u"no labels");
    }

    void readsThePublishedTrees()
    {
        REQUIRE_SHARED_DATA();
        for (const auto &[name, leaves, height] : {std::tuple(u"cub-200", 200U, 3), std::tuple(u"imagenet", 998U, 13),
                                                   std::tuple(u"food-101", 101U, 4), std::tuple(u"sun-324", 324U, 4)}) {
            const auto tree = valueOf(HierarchySource{sharedData(u"published/trees/%1.json"_s.arg(name))}.load());
            QCOMPARE(tree->leaves().size(), leaves);
            QCOMPARE(tree->height(), height);
        }
    }

    void matchesFoldersWithoutGuessing()
    {
        const HierarchyPtr tree = valueOf(load(birds));
        LeafMatcher matcher(tree);
        const auto nameFor = [&](const QString &label) { return tree->node(valueOf(matcher.match(label))).name; };
        QCOMPARE(nameFor(u"059.Heermanns_Gull"_s), u"Heermann's gull");
        QCOMPARE(nameFor(u"goeland de heermann"_s), u"Heermann's gull");
        QCOMPARE(nameFor(u"LARUS-ARGENTATUS"_s), u"herring gull");
        QCOMPARE(nameFor(u"Silbermo\u0308we"_s), u"herring gull");
        QCOMPARE(nameFor(u"7 spot ab"_s), u"7-spot, a/b");
        QCOMPARE(nameFor(u"02_7 spot ab"_s), u"7-spot, a/b");
        QCOMPARE(nameFor(u"tern"_s), u"tern");
        VERIFY_CONTAINS(errorOf(matcher.match(u"hering gull"_s)), u"nearest is “herring gull”");
        VERIFY_CONTAINS(errorOf(matcher.match(u"Larus"_s)), u"is a group");
        VERIFY_CONTAINS(errorOf(matcher.match(u"crane"_s)), u"several");

        QVERIFY(matcher.loadAliases(Scratch().write(u"a.csv"_s, "alias,name\nn01,Tern\nn02,unneeded\n")));
        QCOMPARE(nameFor(u"n01"_s), u"tern");
        QVERIFY(!matcher.match(u"n02"_s));
    }

    void searchesAllNamesByWord()
    {
        const HierarchyPtr tree = valueOf(load(birds));
        QCOMPARE(searchNodes(*tree, u"GULL heer"_s), std::vector{tree->leaves()[1]});
        QCOMPARE(searchNodes(*tree, u"argent"_s), std::vector{tree->leaves()[0]});
        QCOMPARE(searchNodes(*tree, u"a"_s), std::vector({tree->leaves()[0], tree->leaves()[5]}));
        QCOMPARE(searchNodes(*tree, u"erring"_s), std::vector{tree->leaves()[0]});
        QVERIFY(searchNodes(*tree, u"owl"_s).empty());
    }
};

QTEST_GUILESS_MAIN(TestHierarchy)
#include "tst_hierarchy.moc"
