#include "tests/support/testing.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/base/zip.h"
#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/hierarchy/treebuilder.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr const char *tits = "Paridae/Parus major|Paridae/Cyanistes caeruleus|Sittidae/Sitta europaea";

/// Each leaf's path below the root.
QString pathsOf(const Hierarchy &tree)
{
    QStringList paths;
    for (const NodeId leaf : tree.leaves()) {
        QStringList names;
        for (const NodeId id : tree.path(leaf))
            names.append(tree.node(id).name);
        paths.append(names.join(u'/'));
    }
    return paths.join(u'|');
}

QString outcomeOf(const QString &path)
{
    const Result<HierarchyPtr> tree = HierarchySource{path}.load();
    return tree ? pathsOf(**tree) : tree.error();
}

/// Its names are unique, and hold the punctuation of every format.
Hierarchy randomTree(QRandomGenerator &random)
{
    const QStringList oddities{u" "_s, u", "_s, u"'"_s, u"\""_s, u";"_s, u":"_s, u"é"_s, u"鳥"_s, u" ["_s, u") "_s};
    TreeBuilder builder(u"top"_s);
    for (int count = random.bounded(3, 40), id = 0; id < count; ++id) {
        const QString &oddity = oddities[random.bounded(oddities.size())];
        builder.add(id < 2 ? rootNode : random.bounded(builder.size()), {u"a%1b%2"_s.arg(oddity).arg(id)});
    }
    return valueOf(builder.build());
}

QString damaged(QString text, QRandomGenerator &random)
{
    const QString marks = u"(),;:'\"\t\n[]{}<>_ 1"_s;
    for (int count = random.bounded(1, 6); count > 0; --count)
        text.replace(random.bounded(text.size()), random.bounded(3), marks[random.bounded(marks.size())]);
    return text;
}

} // namespace

class TestFormats : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void importsPublishedTaxonomies_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("leaves");
        QTest::newRow("eBird") << u"eBird_taxonomy_v2024.csv"_s << 11'145;
        QTest::newRow("Newick") << u"aves_1.5_clements2023.tre"_s << 9'383;
        QTest::newRow("Lightroom") << u"ioc_10.1_lightroom_keywords.txt"_s << 10'928;
        QTest::newRow("SpeciesNet") << u"speciesnet_taxonomy_release.txt"_s << 2'065;
        QTest::newRow("iNat folders") << u"inat2021_first100_folder_names.txt"_s << 100;
        QTest::newRow("iNat names") << u"inat2021_id_to_common_name.json"_s << 9'470; // distinct names
        QTest::newRow("Camtrap DP") << u"camtrap-dp"_s << 8;
        QTest::newRow("MegaDetector") << u"megadetector_v5_output.json"_s << 3;
        QTest::newRow("SpeciesNet output") << u"speciesnet_output_ensemble.json"_s << 9;
        QTest::newRow("iNat taxa") << u"inat_taxonomy_dwca"_s << 8;
        QTest::newRow("iNat observations") << u"inat_observations_export.csv"_s << 19;
        QTest::newRow("VASCAN") << u"dwca_vascan"_s << 3;
    }

    void importsPublishedTaxonomies()
    {
        REQUIRE_SHARED_DATA();
        const QFETCH(QString, file);
        const QFETCH(int, leaves);
        const HierarchyPtr tree = valueOf(HierarchySource{sharedData(u"taxonomies/"_s + file)}.load());
        QCOMPARE(std::ssize(tree->leaves()), leaves);
        const QString json = formatJsonHierarchy(*tree);
        const Hierarchy again = valueOf(parseJsonHierarchy(json, {}));
        QCOMPARE(pathsOf(again), pathsOf(*tree));
        QCOMPARE(formatJsonHierarchy(again), json);
    }

    void givesOneTreeHoweverItIsWritten_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray clean =
            "family,scientific name\nParidae,Parus major\nParidae,Cyanistes caeruleus\nSittidae,Sitta europaea\n";
        const auto table = [](const char *tag, const QByteArray &content) {
            QTest::newRow(tag) << u"list.csv"_s << content;
        };
        table("clean", clean);
        table("semicolons", QByteArray(clean).replace(',', ';'));
        table("tabs", QByteArray(clean).replace(',', '\t'));
        table("mark", "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"));
        table("UTF-16",
              QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        table("title", "Survey, spring\n\n" + QByteArray(clean).replace("\n", "\n,\n"));
        table("spaces", QByteArray(clean).replace(",", " , "));
        table("capitals", clean.toUpper());
        table("fence", "```csv\n" + clean + "```");
        table("repeat", clean + "Paridae,Parus major\n");
        table("authors",
              "dwc:family,dwc:scientificName\nParidae,\"Parus major Linnaeus, 1758\"\n"
              "Paridae,\"Cyanistes caeruleus (Linnaeus, 1758)\"\nSittidae,Sitta europaea L.\n");
        table("parents", "child,parent\nParus major,Paridae\nCyanistes caeruleus,Paridae\nSitta europaea,Sittidae\n");
        QTest::newRow("outline") << u"list.txt"_s
                                 << "Paridae\n  Parus major\n  Cyanistes caeruleus\nSittidae\n\tSitta europaea"_ba;
        QTest::newRow("Newick") << u"list.nwk"_s
                                << "((Parus_major:1,'Cyanistes caeruleus')Paridae,[note](Sitta_europaea)Sittidae);"_ba;
    }

    void givesOneTreeHoweverItIsWritten()
    {
        const QFETCH(QString, name);
        const QFETCH(QByteArray, content);
        QCOMPARE(outcomeOf(Scratch().write(name, content)), QLatin1StringView(tits));
    }

    void aClassIsNotTakenForAHeading()
    {
        for (const QString &name : {u"a.txt"_s, u"a.csv"_s}) {
            for (const QString &list : {u"flower|stem|leaf|root"_s, u"child|adult"_s, u"box|label|tape"_s})
                QCOMPARE(outcomeOf(Scratch().write(name, list.toUtf8().replace('|', '\n'))), list);
            QCOMPARE(outcomeOf(Scratch().write(name, "My list\nSpecies\nParus major")), u"Parus major");
        }
    }

    void orderGivesGroupsUnlessItIsAlphabetical()
    {
        QCOMPARE(outcomeOf(Scratch().write(u"a.csv"_s,
                                           "latin,rank\nParidae,family\nParus major,species\nCyanistes "
                                           "caeruleus,species\nSittidae,family\nSitta europaea,species")),
                 QLatin1StringView(tits));
        QCOMPARE(outcomeOf(Scratch().write(u"a.csv"_s,
                                           "latin,rank\nAves,class\nBos taurus,species\nCanis lupus,species\nDama "
                                           "dama,species\nSus scrofa,species")),
                 u"Bos taurus|Canis lupus|Dama dama|Sus scrofa");
    }

    void commonNamesAreKept()
    {
        QCOMPARE(outcomeOf(Scratch().write(u"a.csv"_s, "common name,latin\nDog,Canis lupus\nWolf,Canis lupus")),
                 u"Dog|Wolf");
        for (const auto &[name, content] : {std::pair(u"a.txt"_s, "Pica pica (Magpie)\nParus major (Great Tit)"),
                                            {u"a.csv"_s, "Pica pica,Magpie\nParus major,Great Tit"}})
            QCOMPARE(valueOf(HierarchySource{Scratch().write(name, content)}.load())->node(1).englishName(), u"Magpie");
    }

    void qualifiedNamesAreLatinToo()
    {
        QCOMPARE(outcomeOf(Scratch().write(u"a.txt"_s, "Parus major L.\nLarus sp.\nAnas cf. crecca")),
                 u"Parus major|Larus sp.|Anas cf. crecca");
    }

    void blankRanksLoseNoSpecies()
    {
        const QByteArray table =
            "order,family,latin name\nPasseriformes,Paridae,Parus major\n,Paridae,Poecile montanus\n,,Sitta europaea";
        QCOMPARE(outcomeOf(Scratch().write(u"a.csv"_s, table)),
                 u"Passeriformes/Paridae/Parus major|Passeriformes/Paridae/Poecile montanus|Sitta europaea");
    }

    void namesTheCauseAndTheLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("cycle") << u"a.csv"_s << "name,parent\na,b\nb,a\n"_ba << u"on line 2 is its own ancestor"_s;
        QTest::newRow("parents") << u"a.csv"_s << "name,parent\na,b\na,c\n"_ba << u"two parents, on lines 2 and 3"_s;
        QTest::newRow("groups") << u"a.csv"_s << "family,latin\nParidae,Parus major\nSittidae,Parus major"_ba
                                << u"on line 3 than on line 2"_s;
        QTest::newRow("brackets") << u"a.nwk"_s << "(a,\nb));"_ba << u"do not match on line 2"_s;
        QTest::newRow("depth") << u"a.nwk"_s << QByteArray(100'000, '(') << u"limit"_s;
        QTest::newRow("size") << u"a.csv"_s << "a\n"_ba.repeated(Hierarchy::mostNodes + 1) << u"limit"_s;
        QTest::newRow("book") << u"a.xlsx"_s << "a"_ba << u"cannot be read as a spreadsheet"_s;
        QTest::newRow("empty") << u"a.txt"_s << "\n"_ba << u"no classes"_s;
    }

    void namesTheCauseAndTheLine()
    {
        const QFETCH(QString, name);
        const QFETCH(QByteArray, content);
        const QFETCH(QString, message);
        VERIFY_CONTAINS(outcomeOf(Scratch().write(name, content)), message);
    }

    void readsWorkbooksArchivesAndFolders()
    {
        const Scratch scratch;
        QCOMPARE(outcomeOf(testData(u"tits.xlsx"_s)), QLatin1StringView(tits));

        scratch.write(
            u"a.xlsx"_s,
            valueOf(makeZip(
                {{u"xl/sharedStrings.xml"_s,
                  "<sst><si><t>name</t></si><si><r><t>gu</t></r><r><t>ll</t></r><rPh><t>x</t></rPh></si></sst>"},
                 {u"xl/worksheets/sheet1.xml"_s, "<s/>"},
                 {u"xl/worksheets/sheet2.xml"_s,
                  R"(<s><row><c r="AB1" t="s"><v>0</v></c></row><row><c r="AB2" t="s"><v>1</v></c></row>
                <row><c r="AB3" t="str"><f>C1</f><v>tern</v></c></row></s>)"}})));
        QCOMPARE(outcomeOf(scratch.path(u"a.xlsx"_s)), u"gull|tern");

        scratch.write(
            u"a.zip"_s,
            valueOf(makeZip(
                {{u"meta.xml"_s, R"(<archive><core fieldsTerminatedBy="\t"><files><location>t.txt</location></files>
                     <field index="0" term="family"/><field index="1" term="scientificName"/></core></archive>)"},
                 {u"t.txt"_s, "Paridae\tParus major L.\nParidae\tCyanistes caeruleus\nSittidae\tSitta europaea\n"}})));
        QCOMPARE(outcomeOf(scratch.path(u"a.zip"_s)), QLatin1StringView(tits));

        for (const QString &folder : {u"birds/gull"_s, u"birds/tern"_s, u"cats"_s})
            scratch.draw(u"set/%1/1.png"_s.arg(folder), Qt::red);
        QCOMPARE(outcomeOf(scratch.path(u"set"_s)), u"birds/gull|birds/tern|cats");
        VERIFY_CONTAINS(outcomeOf(scratch.write(u"ids.txt"_s, "n01440764\nn01443537\n")), u"/goldfish");
    }

    void randomTreesSurviveEveryExport()
    {
        const Scratch scratch;
        QRandomGenerator random(6);
        for (int round = 0; round < 50; ++round) {
            const Hierarchy tree = randomTree(random);
            for (const QString &name : {u"a.json"_s, u"a.csv"_s, u"a.nwk"_s, u"a.txt"_s}) {
                valueOf(exportHierarchy(tree, scratch.path(name)));
                QCOMPARE(name + outcomeOf(scratch.path(name)), name + pathsOf(tree));
            }
        }
    }

    void damagedFilesAreRefusedOrSurviveJson_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("table") << u"a.csv"_s
                               << u"id,parent id,name,rank\n1,,Paridae,family\n2,1,\"Parus major L.\",species\n"_s;
        QTest::newRow("Newick") << u"a.nwk"_s << u"((Parus_major:0.1,'a''b')90,[note]c)root;"_s;
        QTest::newRow("outline") << u"a.txt"_s << u"[top]\n\ttits\n\t\t{Paridae}\n\t\t- great tit (Parus major)\n"_s;
        QTest::newRow("SpeciesNet") << u"a.txt"_s
                                    << u"00049ff0-2ffa-4d82-8cf3-c861fbbfa9d5;aves;o;f;parus;major;great tit\n"_s;
        QTest::newRow("iNat folders") << u"a.txt"_s << u"00001_Animalia_Chordata_Aves_O_F_Parus_major\n"_s;
        QTest::newRow("WordNet") << u"a.txt"_s << u"n01440764\nn00000001 thing\n"_s;
        QTest::newRow("records") << u"a.json"_s << uR"({"categories": [{"name": "Parus major", "genus": "Parus"}]})"_s;
        QTest::newRow("xlsx") << u"a.xlsx"_s
                              << uR"(<s><row r="2"><c r="B2"><is><t>Parus major</t></is></c></row></s>)"_s;
        QTest::newRow("Darwin Core")
            << u"meta.xml"_s
            << uR"(<archive><core><files><location>t</location></files><field index="0" term="scientificName"/></core></archive>)"_s;
    }

    void damagedFilesAreRefusedOrSurviveJson()
    {
        const QFETCH(QString, name);
        const QFETCH(QString, text);
        QRandomGenerator random(6);
        int accepted = 0;
        for (int round = 0; round < 400; ++round) {
            Input input{name, damaged(text, random)};
            if (name == u"a.xlsx") {
                input.members = {u"xl/worksheets/sheet1.xml"_s};
                input.readMember = [&](const QString &) { return input.text; };
            } else if (name == u"meta.xml") {
                input.members = {name, u"t"_s};
                input.readMember = [&](const QString &member) {
                    return member == name ? input.text : u"Parus major"_s;
                };
            }
            if (const Result<Hierarchy> tree = importHierarchy(input)) {
                QCOMPARE(pathsOf(valueOf(parseJsonHierarchy(formatJsonHierarchy(*tree), {}))), pathsOf(*tree));
                ++accepted;
            }
        }
        QCOMPARE_GT(accepted, 0);
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
