#include "tests/support/driver.h"

#include <QLabel>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

QStringList descriptionsOf(Driver &driver)
{
    QStringList texts;
    for (const PlacedDescription &placed :
         descriptionsIn(driver.window().document().workspace(), [](const auto &...) { return true; }))
        texts.append(placed.description.text);
    return texts;
}

} // namespace

class TestTour : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void theTourWaitsForEachRealStep()
    {
        const Scratch scratch;
        Driver driver(tinyOptions({u"birds-200"_s}));
        const auto expect = [&](const QString &words) {
            QTRY_VERIFY2_WITH_TIMEOUT(driver.label(u"tour"_s).contains(words), qPrintable(driver.label(u"tour"_s)),
                                      30'000);
        };
        driver.trigger(u"Guided Tour");
        expect(u"Drop a photo"_s);
        driver.drop(scratch.draw(u"teal.png"_s, QColor(0, 150, 150)));
        driver.click(u"Next");
        auto *tree = driver.named<QTreeView>(u"Hierarchy");
        const Hierarchy &birds = *driver.window().session().hierarchy();
        const NodeId best = driver.window().session().currentPrediction()->candidates.front().node;
        Driver::clickRow(tree, Driver::row(tree, birds.node(birds.path(best).front()).displayName()));
        expect(u"flows up the tree"_s);
        driver.click(u"Next");
        driver.trigger(u"Scientific");
        expect(u"Latin names are rare"_s);
        driver.click(u"Next");
        QCOMPARE(driver.window().session().method().nameStyle, NameStyle::Usual);
        expect(u"Add Description"_s);
        driver.settle();
        const QStringList bundled = descriptionsOf(driver);
        driver.click(u"Add Description");
        Driver::type(u"silly\r"_s);
        expect(u"went from"_s);
        expect(u"removed when the step ends"_s);
        driver.click(u"Next");
        QCOMPARE(descriptionsOf(driver), bundled);
        driver.selectClass(birds.isWithin(best, 1) ? u"mallard"_s : u"sooty albatross"_s);
        expect(u"distance 3, other order"_s);
        const Node &family = birds.node(birds.node(best).parent);
        driver.window().exploration().selection().browse(family.children.size() > 1
                                                             ? family.children[family.children[0] == best ? 1 : 0]
                                                             : birds.leavesBelow(family.parent).back());
        expect(u"counts both alike"_s);
        driver.press(Qt::Key_N, Qt::ControlModifier);
        expect(u"Drop a photo"_s);

        driver.trigger(u"Reset Layout");
        driver.trigger(u"Presentation Mode");
        driver.click(u"End Tour");
        driver.trigger(u"Presentation Mode");
        QVERIFY(!driver.find<QLabel>(u"tour"_s)->isVisible());
    }

    void presentingHidesThePromptsOnEveryTab()
    {
        Driver driver(tinyOptions({.labels = u"fox,deer"_s}));
        const auto *prompts = driver.find<QWidget>(u"texts"_s);
        driver.showTab(u"Compare");
        driver.trigger(u"Presentation Mode");
        driver.showTab(u"Photos");
        QVERIFY(prompts->isHidden());
        driver.trigger(u"Presentation Mode");
        QVERIFY(!prompts->isHidden());
    }

    void closingInMidTourLeavesNoLatinNamesBehind()
    {
        const Scratch scratch;
        Options options = tinyOptions({u"birds-200"_s});
        options.paths = {scratch.draw(u"teal.png"_s, QColor(0, 150, 150))};
        {
            Driver driver(options);
            driver.settle();
            driver.trigger(u"Guided Tour");
            driver.click(u"Next");
            driver.click(u"Skip");
            driver.trigger(u"Scientific");
            QCOMPARE(driver.window().session().method().nameStyle, NameStyle::Scientific);
            driver.window().close();
        }
        options.namesHierarchy = false;
        options.namedFields.clear();
        Driver driver(options);
        QCOMPARE(driver.window().document().workspace().source, options.hierarchy);
        QCOMPARE(driver.window().document().workspace().method.nameStyle, NameStyle::Usual);
    }

    void takesBackOnlyItsOwnPlay_data()
    {
        QTest::addColumn<bool>("closes");
        QTest::newRow("End Tour") << false;
        QTest::newRow("closing the window") << true;
    }

    void takesBackOnlyItsOwnPlay()
    {
        QFETCH(const bool, closes);
        const Scratch scratch;
        Options options = tinyOptions({.labels = u"fox,deer"_s});
        options.paths = {scratch.draw(u"red.png"_s, Qt::red)};
        Driver driver(options);
        driver.settle();
        driver.trigger(u"Guided Tour");
        for (const QStringView button : {u"Next", u"Skip", u"Next"})
            driver.click(button);
        const Session &session = driver.window().session();
        const NodeId lesson = session.currentPrediction()->candidates.front().node;
        for (const NodeId leaf : {3 - lesson, lesson}) {
            driver.window().exploration().selection().browse(leaf);
            driver.showTab(u"Why");
            driver.press(Qt::Key_D, Qt::ControlModifier);
            Driver::type(leaf == lesson ? u"silly\r"_s : u"worth keeping\r"_s);
        }
        driver.window().document().push({},
                                        {.decisions = {{options.paths.first(), Decision::rejecting(Decision::blank)}}});
        if (closes)
            driver.window().close();
        else
            driver.click(u"End Tour");
        QCOMPARE(descriptionsOf(driver), QStringList(u"worth keeping"_s));
        QCOMPARE(driver.window().document().workspace().decisions.size(), 1);
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestTour)
#include "tst_tour.moc"
