#include "tests/support/testing.h"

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
        QCOMPARE_GE(result.at("top1").get<double>(), 74);
        QCOMPARE_LE(result.at("hd1").get<double>(), 0.33);
    }
};

QTEST_GUILESS_MAIN(TestAccuracy)
#include "tst_accuracy.moc"
