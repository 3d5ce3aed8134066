#include "tests/support/driver.h"

#include "engine/base/files.h"
#include "engine/evaluation/wording.h"
#include "tests/support/llmserver.h"
#include "tests/support/program.h"
#include "widgets/charts/chartfile.h"
#include "widgets/charts/charts.h"
#include "widgets/charts/chartview.h"
#include "widgets/mistakes/studymenu.h"

#include <QApplication>
#include <QLineEdit>
#include <QTableWidget>
#include <QTimer>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr const char *shapes = R"({"name": "shapes", "children": [
    {"name": "warm", "rank": "family", "children": [{"name": "a red circle"}, {"name": "a yellow circle"}]},
    {"name": "cold", "rank": "family", "children": [{"name": "a blue circle"}, {"name": "zorp"}]}]})";

/// Five labelled circles, of which the two green ones, "zorp", go wrong, and one with a label that matches nothing.
class Shapes
{
public:
    Shapes()
    {
        m_scratch.write(u"shapes.json"_s, shapes);
        m_scratch.draw(u"set/a red circle/1.png"_s, Qt::red);
        m_scratch.draw(u"set/a yellow circle/2.png"_s, Qt::yellow);
        m_scratch.draw(u"set/a blue circle/3.png"_s, Qt::blue);
        m_scratch.draw(u"set/zorp/4.png"_s, QColor(0, 150, 150));
        m_scratch.draw(u"set/zorp/5.png"_s, QColor(0, 140, 160));
        m_scratch.draw(u"set/a rde circle/6.png"_s, QColor(240, 0, 0));
    }

    [[nodiscard]] QString path(const QString &name) const { return m_scratch.path(name); }
    [[nodiscard]] const Scratch &scratch() const { return m_scratch; }
    [[nodiscard]] Options options() const
    {
        Options options = tinyOptions({path(u"shapes.json"_s)}, ModelChoice().name);
        options.paths = {path(u"set"_s)};
        return options;
    }

private:
    Scratch m_scratch;
};

void explore(Driver &driver, QStringView tab = u"Mistakes")
{
    const Study &study = driver.window().exploration().study();
    QTRY_VERIFY_WITH_TIMEOUT(study.isSettled(), patience);
    driver.showTab(tab);
    QTRY_VERIFY_WITH_TIMEOUT(study.isSettled(), patience); // a late change may have come with the click
}

QAbstractItemView *galleryOf(const Driver &driver)
{
    return driver.named<QAbstractItemView>(u"Gallery");
}

} // namespace

class TestMistakes : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void fromABarToAPhotoToItsPromptToOtherMetrics()
    {
        const Shapes set;
        Driver driver(set.options());
        explore(driver);
        QCOMPARE(driver.label(u"top1"_s), u"60.0%");
        QCOMPARE(driver.label(u"hd1"_s), u"0.400");
        driver.clickMark(u"Severity", u"distance 2"_s);
        QCOMPARE(galleryOf(driver)->model()->rowCount(), 0);
        driver.clickMark(u"Severity", u"distance 1 (same family): 2"_s);
        Driver::clickRow(galleryOf(driver), Driver::row(galleryOf(driver), u"Zorp, taken for a blue circle"_s));
        QCOMPARE(driver.label(u"truth"_s), u"Labelled: zorp (distance 1, same family).");

        driver.click(u"Prompts");
        auto *prompts = driver.named<QTreeView>(u"Prompts");
        Driver::clickRow(prompts, Driver::row(prompts, u"zorp"_s));
        driver.press(Qt::Key_F2);
        driver.press(Qt::Key_A, Qt::ControlModifier);
        Driver::type(u"a teal circle"_s);
        QTRY_COMPARE_WITH_TIMEOUT(driver.label(u"top1"_s), u"100.0%", patience);
        QCOMPARE(driver.label(u"severity"_s), u"–");
        QCOMPARE(galleryOf(driver)->model()->rowCount(), 0);
    }

    void chartsKeepTheirNumbersWholeInAWideFont()
    {
        const Shapes set;
        Driver driver(set.options());
        explore(driver);
        const RunPtr run = driver.window().exploration().shown();
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QFont wide = usual;
        wide.setLetterSpacing(QFont::PercentageSpacing, 300);
        QApplication::setFont(wide);
        for (const auto &[kind, figure] : {std::pair(u"radar"_s, u">60.0%<"_s),
                                           {u"scores"_s, u">60.0%<"_s},
                                           {u"confusion"_s, u">100%<"_s},
                                           {u"groups"_s, u">33.3%<"_s}})
            VERIFY_CONTAINS(QString::fromUtf8(chartSvg(*chartOfKind(kind, {run}))), figure);
        const QByteArray withBoldRows = chartSvg(*confusionChart(run, rootNode, {1}));
        QVERIFY(!QString::fromUtf8(withBoldRows).contains(QRegularExpression(u">\\d*…<"_s)));
    }

    void cellsNodesAndKeysFilterTheGallery()
    {
        const Shapes set;
        Driver driver(set.options());
        explore(driver);
        auto *histogram = driver.named<ChartView>(u"Severity");
        QTRY_VERIFY(!histogram->marks().isEmpty());
        histogram->setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(histogram, key);
        VERIFY_CONTAINS(driver.label(u"galleryCaption"_s), u"Mistakes at distance 2 (other family). Photos: 0.");

        driver.showTab(u"Confusion");
        driver.clickMark(u"Confusion", u"Collapse cold"_s);
        driver.clickMark(u"Confusion", u"cold taken for cold: 3 of 3"_s);
        QCOMPARE(galleryOf(driver)->model()->rowCount(), 3);

        auto *tree = driver.named<QTreeView>(u"Hierarchy");
        QCOMPARE(Driver::row(tree, u"cold"_s).siblingAtColumn(2).data().toString(), u"33%");
        Driver::clickRow(tree, Driver::row(tree, u"warm"_s));
        QCOMPARE(driver.label(u"top1"_s), u"100.0%");
        QCOMPARE(galleryOf(driver)->model()->rowCount(), 0);
        driver.click(u"Whole Tree");
        QCOMPARE(galleryOf(driver)->model()->rowCount(), 2);
    }

    void truthIsMappedAndRelabelledForPinsAndTheCommandLineToo()
    {
        const Shapes set;
        QString project;
        {
            Driver driver(set.options());
            explore(driver, u"Compare");
            driver.click(u"Pin Current");
            driver.showTab(u"Mistakes");
            driver.click(u"Unmatched Labels: 1");
            QTRY_VERIFY(Driver::row(driver.named<QTreeView>(u"Unmatched labels"), u"a red circle"_s, 2).isValid());
            driver.click(u"Map to the Nearest");
            QTRY_COMPARE(driver.label(u"top1"_s), u"66.7%");

            Driver::clickRow(galleryOf(driver), galleryOf(driver)->model()->index(0, 0));
            driver.click(u"Relabel");
            QTest::keyClicks(driver.named<QWidget>(u"Name of the class"), u"blue\r"_s);
            QTRY_COMPARE(driver.label(u"top1"_s), u"83.3%");
            project = driver.window().document().path();
        }
        Driver driver({});
        explore(driver);
        QCOMPARE(driver.label(u"top1"_s), u"83.3%");
        driver.choose(u"Run", u"Pinned"_s);
        QCOMPARE(driver.label(u"top1"_s), u"80.0%");
        const Json json =
            ProgramRun::of({u"evaluate"_s, set.path(u"set"_s), u"--project"_s, project, u"--format=json"_s}).json();
        QCOMPARE(json.at("results").at(0).at("histogram").dump(), "[5,1,0]");
    }

    void aPinnedRunTakesANameAndGivesWayToAnEdit()
    {
        const Shapes set;
        Driver driver(set.options());
        explore(driver, u"Compare");
        driver.click(u"Pin Current");
        Exploration &exploration = driver.window().exploration();
        auto *runs = driver.named<QTreeView>(u"Runs");
        Driver::clickRow(runs, Driver::row(runs, u"auto"_s));
        QTimer::singleShot(0, this, [] {
            QTest::keyClicks(QApplication::activeModalWidget()->findChild<QLineEdit *>(), u"<b>before</b>\r"_s);
        });
        driver.press(Qt::Key_F2);
        driver.activate();
        Document &document = driver.window().document();
        QCOMPARE(valueOf(RunTable(document.file()).read(document.workspaces())).first().run->title, u"<b>before</b>");

        driver.clickMark(u"Scores", u"<b>before</b>"_s);
        QCOMPARE_NE(exploration.shownId(), Exploration::liveId);
        driver.selectClass(u"zorp"_s);
        driver.press(Qt::Key_D, Qt::ControlModifier);
        Driver::type(u"a teal circle\r"_s);
        QCOMPARE(exploration.shownId(), Exploration::liveId);
        QVERIFY(QString::fromUtf8(chartSvg(*scoreChart(exploration.ticked()))).contains(u"&lt;b&gt;before"));
    }

    void dataSetsStayApart()
    {
        const EmptyCache cache;
        const Shapes set;
        for (const QString &name : {u"zorp"_s, u"owl"_s, u"wren"_s})
            set.scratch().draw(u"other/%1/9.png"_s.arg(name), Qt::gray);
        Options options = set.options();
        options.model.name = tinyModel();
        Driver driver(options);
        explore(driver, u"Compare");
        driver.click(u"Pin Current");
        driver.drop(set.path(u"other"_s));
        QTRY_COMPARE(driver.window().exploration().study().folders().size(), 2);
        QCOMPARE(driver.window().exploration().shown()->metrics.photos, 5);
        driver.window().document().chooseHierarchy({.labels = u"owl,wren,zorp"_s});
        QTRY_COMPARE(driver.window().exploration().ticked().size(), 2);
        QTRY_COMPARE(driver.window().exploration().shown()->metrics.photos, 3);
        driver.showTab(u"Radar");
        driver.clickMark(u"Radar", u"auto\nset Top-1"_s);
        QCOMPARE(driver.window().document().workspace().source.title(), u"shapes.json");
    }

    void anotherClassifierIsComparedPhotoByPhoto()
    {
        const Shapes set;
        Driver driver(set.options());
        explore(driver, u"Compare");
        driver.find<StudyMenu>()->loadPredictions(
            set.scratch().write(u"theirs.csv"_s, "file,label\n1.png,zorp\n4.png,zorp\n5.png,Zorp\n3.png,dodo\n"));
        driver.click(u"Close");
        VERIFY_CONTAINS(driver.message(), u"“dodo” matches no leaf");
        auto *runs = driver.named<QTreeView>(u"Runs");
        Driver::clickRow(runs, Driver::row(runs, u"theirs"_s));
        VERIFY_CONTAINS(driver.label(u"verdict"_s), u"Photos in both: 3. Top-1 −33.3 points: within noise");
        driver.click(u"Broken: 2");
        QVERIFY(galleryOf(driver)->isVisible());
        QCOMPARE(galleryOf(driver)->model()->rowCount(), 2);
        VERIFY_CONTAINS(galleryOf(driver)->model()->index(0, 0).data(Qt::ToolTipRole).toString(), u"theirs:");
    }

    void aConfusedPairIsToldApartBeforeAccepting()
    {
        const LlmServer server([](const LlmServer::Request &request) {
            return LlmServer::saying(request.prompt().contains(u"photo of a zorp")
                                         ? u"zorp, a teal circle."_s
                                         : u"a blue circle, deep royal blue."_s);
        });
        chooseLlm(server.url());
        const Shapes set;
        Driver driver(set.options());
        driver.settle();
        driver.window().document().setMethod({.blend = {0, 1}});
        explore(driver);
        driver.showTab(u"Pairs");
        driver.clickMark(u"Pairs", u"zorp taken for a blue circle: 2"_s);
        QTRY_VERIFY_WITH_TIMEOUT(driver.window().exploration().study().isSettled(), patience);
        driver.click(u"Ask How They Differ");
        const auto *effect = driver.named<QTableWidget>(u"Effect");
        QTRY_VERIFY_WITH_TIMEOUT(effect->item(1, 1), patience);
        const QString promised = effect->item(1, 1)->text();
        QCOMPARE(driver.label(u"top1"_s), u"60.0%");
        QCOMPARE_NE(promised, u"60.0%");
        driver.click(u"Accept");
        QTRY_COMPARE(driver.label(u"top1"_s), promised);
        QTRY_VERIFY(driver.label(u"scope"_s).contains(u"tuned"));
    }

    void theWindowsNumbersEqualTheCommandLines_data()
    {
        QTest::addColumn<QString>("photos");
        QTest::addColumn<QString>("tree");
        QTest::newRow("cub") << u"cub"_s << u"cub-200"_s;
        QTest::newRow("food") << u"food"_s << u"food-101"_s;
        QTest::newRow("imagenet") << u"imagenet"_s << u"imagenet"_s;
    }

    void theWindowsNumbersEqualTheCommandLines()
    {
        REQUIRE_SHARED_DATA();
        const QFETCH(QString, photos);
        const QFETCH(QString, tree);
        Options options = tinyOptions({sharedData(u"published/trees/%1.json"_s.arg(tree))}, ModelChoice().name);
        options.paths = {sharedData(u"photos/"_s + photos)};
        options.aliases = sharedData(u"names/folder-aliases.csv"_s);
        const Scratch scratch;
        const Json json = ProgramRun::of({u"evaluate"_s, options.paths.first(), u"--hierarchy"_s,
                                          options.hierarchy.nameOrPath, u"--aliases"_s, options.aliases,
                                          u"--format=json"_s, u"--chart=severity="_s + scratch.path(u"line.csv"_s)})
                              .json();
        Driver driver(options, Driver::Models::Unchecked);
        explore(driver);
        for (const Metric metric : allMetrics)
            QCOMPARE(driver.label(QString::fromLatin1(keyOf(metric))),
                     figureText(metric, json.at("results").at(0).at(keyOf(metric)).get<double>()));
        valueOf(writeChart(*driver.named<ChartView>(u"Severity")->chart(), scratch.path(u"window.csv"_s)));
        QCOMPARE(valueOf(readFile(scratch.path(u"window.csv"_s))), valueOf(readFile(scratch.path(u"line.csv"_s))));
    }

    void oneClickRunsTheAblation()
    {
        const EmptyCache cache;
        const Shapes set;
        Options options = set.options();
        options.model.name = tinyModel();
        for (const QString &group : questionGroups()) {
            const QString json =
                uR"({"a red circle": ["%1 1"], "a yellow circle": ["%1 2"], "a blue circle": ["%1 3"], "zorp": ["%1 4"]})"_s
                    .arg(group);
            options.descriptions.append({set.scratch().write(group + u".json"_s, json.toUtf8()), group});
        }
        Driver driver(options);
        QTRY_COMPARE(driver.window().session().method().descriptions.size(), 3);
        explore(driver, u"Compare");
        driver.trigger(u"The Seven-Way Ablation of HAPrompts");
        const auto *runs = driver.named<QTreeView>(u"Runs");
        QTRY_COMPARE(runs->model()->rowCount(), 8);
        QVERIFY(Driver::row(runs, u"haprompts:ap+g"_s).isValid());
        driver.click(u"Tune");
        QTRY_VERIFY(Driver::row(runs, u"Current: auto"_s).data().toString().endsWith(u'*'));
        driver.showTab(u"Radar");
        driver.clickMark(u"Radar", u"haprompts:lp\nset Top-1"_s);
        QVERIFY(galleryOf(driver)->isVisible());
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestMistakes)
#include "tst_mistakes.moc"
