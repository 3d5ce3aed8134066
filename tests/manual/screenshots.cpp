#include "tests/support/driver.h"

#include <QApplication>
#include <QDir>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

void save(QWidget &widget, const QString &name)
{
    QTest::qWait(1000); // thumbnails and bars come last
    QVERIFY(widget.grab().save(QDir::cleanPath(testData(u"../../docs/images/%1.png"_s.arg(name)))));
}

} // namespace

/// Writes the manual's pictures of the window. They show a drawing of our own, and no photo of anyone else's.
class Screenshots : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void windowAndLesson()
    {
        Driver driver({}, Driver::Models::Unchecked);
        driver.drop(testData(u"pictures/fly-agaric.jpg"_s));
        QTRY_VERIFY_WITH_TIMEOUT(driver.window().session().currentPrediction(), patience);
        save(driver.window(), u"window"_s);

        driver.trigger(u"Guided Tour");
        driver.click(u"Next");
        for (int step = 0; step < 3; ++step)
            driver.click(u"Skip");
        driver.selectClass(u"death cap"_s);
        driver.selectClass(u"red fox"_s);
        driver.press(Qt::Key_E, Qt::ControlModifier);
        driver.trigger(u"Dark");
        save(driver.window(), u"lesson"_s);
        driver.trigger(u"Light");
    }

    void import()
    {
        const Scratch scratch;
        Driver driver({}, Driver::Models::Unchecked);
        driver.settle();
        driver.drop(scratch.write(u"species.csv"_s,
                                  "Family,Species,Common name\nCanidae,Vulpes vulpes,red fox\n"
                                  "Mustelidae,Meles meles,badger\nMustelidae,Martes martes,pine marten\n"
                                  "Cervidae,Capreolus capreolus,roe deer\nSuidae,Sus scrofa,wild boar\n"));
        QTRY_VERIFY(QApplication::activeModalWidget());
        save(*QApplication::activeModalWidget(), u"import"_s);
    }

    void comparison()
    {
        REQUIRE_SHARED_DATA();
        Options options = tinyOptions({u"birds-200"_s}, ModelChoice().name);
        options.paths = {sharedData(u"photos/cub"_s)};
        Driver driver(options, Driver::Models::Unchecked);
        const Study &study = driver.window().exploration().study();
        QTRY_VERIFY_WITH_TIMEOUT(study.isSettled(), patience);
        driver.showTab(u"Compare");
        driver.click(u"Pin Current");
        driver.choose(u"Method", u"clip"_s);
        driver.settle();
        QTRY_VERIFY_WITH_TIMEOUT(study.isSettled(), patience);
        save(driver.window(), u"compare"_s);
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(Screenshots)
#include "screenshots.moc"
