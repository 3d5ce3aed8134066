#include "tests/support/testing.h"

#include "engine/image/photofinder.h"
#include "tests/support/program.h"

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

/// Uses the user's own cache, since a thousand photos take minutes.
class TestAccuracy : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_SHARED_DATA(); }

    void namesTheOcelot()
    {
        const QString photo = sharedData(u"photos/camera-trap/ocelot/ocelot.jpg"_s);
        const Json json = ProgramRun::of({u"identify"_s, photo, u"--format=json"_s}).json();
        QCOMPARE(json.at("photos").at(0).at("answer").at("name").get<QString>(), u"ocelot");
    }

    void identifiesTheBirds()
    {
        const Json json =
            ProgramRun::of({u"evaluate"_s, sharedData(u"photos/cub"_s), u"--hierarchy=birds-200"_s, u"--format=json"_s})
                .json();
        const Json &result = json.at("results").at(0);
        QCOMPARE(result.at("photos").get<int>(), 1000);
        QCOMPARE_GE(result.at("top1").get<double>(), 75.5);
        QCOMPARE_LE(result.at("hd1").get<double>(), 0.31);
    }

    void identifiesTheFlowers()
    {
        const Json json = ProgramRun::of({u"evaluate"_s, sharedData(u"photos/flowers"_s), u"--hierarchy=flowers-102"_s,
                                          u"--format=json"_s})
                              .json();
        QCOMPARE(json.at("results").at(0).at("photos").get<int>(),
                 findPhotos({sharedData(u"photos/flowers"_s)}).paths().size());
        QCOMPARE_GE(json.at("results").at(0).at("top1").get<double>(), 84);
    }

    void latinNamesCostMostOfTheAccuracy()
    {
        for (const auto &[style, top1] : {std::pair(u"common"_s, 72), {u"scientific"_s, 23}}) {
            const Json json = ProgramRun::of({u"evaluate"_s, sharedData(u"photos/cub"_s), u"--hierarchy=birds-200"_s,
                                              u"--method=names"_s, u"--names="_s + style, u"--format=json"_s})
                                  .json();
            QCOMPARE_LE(std::abs(json.at("results").at(0).at("top1").get<double>() - top1), 1.5);
        }
    }

    void autoIsNoWorseThanBareNames_data()
    {
        QTest::addColumn<QString>("photos");
        QTest::addColumn<QString>("tree");
        QTest::addColumn<double>("highestHd1");
        QTest::newRow("birds") << u"cub"_s << u"cub-200"_s << 0.335;
        QTest::newRow("food") << u"food"_s << u"food-101"_s << 0.181;
    }

    void autoIsNoWorseThanBareNames()
    {
        const QFETCH(QString, photos);
        const QFETCH(QString, tree);
        const QFETCH(double, highestHd1);
        const QStringList arguments{u"evaluate"_s, sharedData(u"photos/"_s + photos), u"--format=json"_s,
                                    u"--hierarchy="_s + sharedData(u"published/trees/%1.json"_s.arg(tree)),
                                    u"--aliases="_s + sharedData(u"names/folder-aliases.csv"_s)};
        const QString descriptions =
            u"--descriptions="_s + sharedData(u"published/descriptions/%1/vcd.json"_s.arg(tree));
        for (const QStringList &all : {arguments, arguments + QStringList(descriptions)})
            QCOMPARE_LE(ProgramRun::of(all).json().at("results").at(0).at("hd1").get<double>(), highestHd1);
    }

    /// The figures are Transformers' in float32, with the published tree and descriptions.
    void methodsReachTheirReferenceFigures_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<double>("top1");
        QTest::addColumn<double>("hd1");
        QTest::newRow("clip") << u"--method=clip --domain=bird"_s << 69.5 << 0.387;
        QTest::newRow("crm") << u"--method=crm --domain=bird"_s << 69.4 << 0.382;
        QTest::newRow("cupl") << u"--method=cupl --descriptions={}/cupl.json"_s << 65.1 << 0.431;
        QTest::newRow("vcd") << u"--method=vcd --descriptions={}/vcd.json"_s << 72.9 << 0.348;
        QTest::newRow("hiec") << u"--method=hiec --lambda=0.4 --descriptions={}/hiec.json"_s << 73.1 << 0.344;
        QTest::newRow("hiet") << u"--method=hiet --lambda=0.4 --descriptions={}/hiet.json"_s << 73.4 << 0.338;
        const QString haprompts = u"--method=haprompts --descriptions={}/haprompts.json"_s;
        QTest::newRow("haprompts") << haprompts << 69.9 << 0.372;
        QTest::newRow("logprob") << haprompts + u" --ensemble=logprob"_s << 68.9 << 0.388;
        const QString group = u"--method=haprompts --groups=%1 --descriptions=%1={}/haprompts-%1.json"_s;
        QTest::newRow("lp") << group.arg(u"lp") << 66.6 << 0.430;
        QTest::newRow("ap") << group.arg(u"ap") << 67.5 << 0.410;
        QTest::newRow("g") << group.arg(u"g") << 65.5 << 0.433;
    }

    void methodsReachTheirReferenceFigures()
    {
        const QFETCH(QString, arguments);
        const QFETCH(double, top1);
        const QFETCH(double, hd1);
        const QStringList common{u"evaluate"_s, sharedData(u"photos/cub"_s), u"--format=json"_s,
                                 u"--hierarchy="_s + sharedData(u"published/trees/cub-200.json"_s),
                                 u"--aliases="_s + sharedData(u"names/folder-aliases.csv"_s)};
        QStringList own = arguments.split(u' ');
        const Json result =
            ProgramRun::of(common + own.replaceInStrings(u"{}", sharedData(u"published/descriptions/cub-200"_s)))
                .json()
                .at("results")
                .at(0);
        qInfo().noquote() << result.dump();
        QCOMPARE(result.at("photos").get<int>(), 1000);
        QCOMPARE_LE(std::abs(result.at("top1").get<double>() - top1), 1.001);
        QCOMPARE_LE(std::abs(result.at("hd1").get<double>() - hd1), 0.02);
    }
};

QTEST_GUILESS_MAIN(TestAccuracy)
#include "tst_accuracy.moc"
