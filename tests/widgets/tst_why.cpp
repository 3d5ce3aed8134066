#include "tests/support/driver.h"

#include "tests/support/program.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

class TestWhy : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theHeatMapFindsTheSubject()
    {
        const Scratch scratch;
        QImage picture(300, 300, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter(&picture).fillRect(205, 205, 90, 90, Qt::red);
        picture.save(scratch.path(u"corner.png"_s));
        Options options = tinyOptions({.labels = u"a red square,a blue square"_s}, ModelChoice().name);
        options.paths = {scratch.path(u"corner.png"_s)};
        Driver driver(options);
        driver.showTab(u"Why");
        const auto *map = driver.find<QLabel>(u"heatMap"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!map->pixmap().isNull(), patience);
        QCOMPARE(driver.label(u"whyTitle"_s), u"Why a red square, and not the runner-up, a blue square?");
        QVERIFY(driver.named<QListWidget>(u"Texts of the best candidate")->item(1)->text().startsWith(u'+'));

        const ProgramRun run =
            ProgramRun::of({u"explain"_s, options.paths.first(), u"--labels=a red square,a blue square"_s,
                            u"--format=json"_s, u"--heat-map"_s, scratch.path(u"map.png"_s)});
        QCOMPARE_GT(run.json().at("texts").at(0).at("lead").get<double>(), 0);
        for (const QImage &shown : {map->pixmap().toImage(), QImage(scratch.path(u"map.png"_s))}) {
            QCOMPARE_GT(shown.pixelColor(shown.width() * 9 / 10, shown.height() * 9 / 10).red(), 200);
            QCOMPARE_LT(shown.pixelColor(shown.width() / 10, shown.height() / 10).red(), 90);
        }
    }

    void aClassThatIsOffIsNoRival()
    {
        const Scratch scratch;
        const QString tree = scratch.write(
            u"tree.json"_s,
            R"({"name": "all", "children": [{"name": "fox"}, {"name": "deer"}, {"name": "owl", "off": true}]})");
        const ProgramRun run = ProgramRun::of(
            {u"explain"_s, scratch.draw(u"red.png"_s, Qt::red), u"--hierarchy"_s, tree, u"--against=owl"_s});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"switched off");
    }

private:
    EmptyHome m_home;
};

QTEST_MAIN(TestWhy)
#include "tst_why.moc"
