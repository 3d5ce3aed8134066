#include "tests/support/driver.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/base/zip.h"
#include "engine/evaluation/wording.h"
#include "tests/support/llmserver.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/text.h"
#include "widgets/photos/photogrid.h"
#include "widgets/photos/photomodel.h"

#include <QApplication>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// A workbook with one column.
QByteArray spreadsheetOf(const QByteArrayList &cells)
{
    QByteArray rows;
    for (const QByteArray &cell : cells)
        rows += R"(<row><c t="inlineStr"><is><t>)" + cell + "</t></is></c></row>";
    return valueOf(
        makeZip({{u"xl/worksheets/sheet1.xml"_s, "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}}));
}

void selectPhoto(const Driver &driver, const QString &name)
{
    const auto *photos = driver.find<PhotoModel>();
    Driver::clickRow(driver.find<PhotoGrid>(),
                     photos->match(photos->index(0), PhotoModel::PathRole, name, 1, Qt::MatchEndsWith).value(0));
}

void waitForFigures(Driver &driver)
{
    driver.settle();
    QTRY_VERIFY_WITH_TIMEOUT(driver.window().exploration().study().isSettled(), patience);
}

QString firstPhotoIn(const QString &folder)
{
    return findPhotos({sharedData(u"photos/"_s + folder)}).paths().value(0);
}

} // namespace

/// What each kind of user comes for, from a first start with default settings, through the window alone.
class TestStories : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_SHARED_DATA(); }
    void init() { m_home.emplace(); }

    void anEcologistGetsAReviewedDarwinCoreTable()
    {
        const Scratch scratch;
        const QString list =
            scratch.write(u"species.xlsx"_s,
                          spreadsheetOf({"Species", "Ardea cinerea Linnaeus, 1758", "Anas platyrhynchos ",
                                         "Cyanocitta cristata", "Larus argentatus"}));
        scratch.copy(sharedData(u"photos/camera-trap/Ardea"_s), u"card/DCIM/100RECNX"_s);
        scratch.copy(firstPhotoIn(u"cub/087.Mallard"_s), u"card/phone/duck.jpeg"_s);
        QVERIFY(QImage(firstPhotoIn(u"cub/073.Blue_Jay"_s)).save(scratch.path(u"card/phone/jay.png"_s)));
        scratch.copy(sharedData(u"photos/formats/heic/IMG_5195.HEIC"_s), u"card/phone/IMG_5195.HEIC"_s);
        scratch.write(u"card/DCIM/100RECNX/cut.JPG"_s, "\xff\xd8");
        scratch.write(u"card/DCIM/setup.txt"_s, "no photo");

        Driver driver({});
        driver.settle();
        driver.drop(list);
        driver.click(u"Import");
        driver.trigger(u"Look Up Names…");
        Driver::answerFileDialog(sharedData(u"taxonomies/eBird_taxonomy_v2024.csv"_s));
        driver.click(u"Look in a File…");
        driver.click(u"Apply");
        driver.activate();
        driver.drop(scratch.path(u"card"_s));
        QTRY_COMPARE(driver.window().session().photoCount(), 10);
        driver.settle();
        VERIFY_CONTAINS(driver.activity(), u"9 of 10. Unreadable: 1");

        for (const auto &[file, name] : {std::pair(u"duck.jpeg"_s, u"Mallard"_s), {u"jay.png"_s, u"Blue Jay"_s}}) {
            selectPhoto(driver, file);
            QCOMPARE(driver.headline(), name);
            driver.press(Qt::Key_C);
        }
        selectPhoto(driver, u"HEIC"_s);
        driver.press(Qt::Key_X);
        selectPhoto(driver, u"0031.JPG"_s);
        for (int frame = 1; frame < 6; ++frame)
            driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.relabel(u"Ardea cin"_s);
        driver.settle();

        driver.trigger(u"Export Results…");
        driver.choose(u"Format", u"Darwin"_s);
        QTest::keyClicks(driver.named<QWidget>(u"Reviewer"), u"A. Reviewer"_s);
        Driver::answerFileDialog(scratch.path(u"occurrences.csv"_s));
        driver.click(u"Export");
        QTRY_VERIFY(driver.label(u"exportStatus"_s).startsWith(u"Written"));
        const std::vector<CsvRow> rows = valueOf(parseCsv(valueOf(readTextFile(scratch.path(u"occurrences.csv"_s)))));
        QStringList found;
        for (const CsvRow &row : rows | std::views::drop(1)) {
            const auto cell = [&](QStringView term) { return row.cells.value(rows.front().cells.indexOf(term)); };
            QCOMPARE(cell(u"identifiedBy"), u"A. Reviewer");
            QCOMPARE(cell(u"genus"), cell(u"scientificName").section(u' ', 0, 0));
            found.append(QStringList{cell(u"scientificName"), cell(u"family"), cell(u"eventDate").left(10),
                                     cell(u"identificationVerificationStatus")}
                             .join(u'|'));
        }
        found.sort();
        QCOMPARE(
            found,
            (QStringList{u"Anas platyrhynchos|Anatidae||verified"_s, u"Ardea cinerea|Ardeidae|2021-04-11|verified"_s,
                         u"Cyanocitta cristata|Corvidae||verified"_s}));
    }

    void anExpertImprovesTheFiveWorstPairsAndExportsTheGain()
    {
        const Scratch scratch;
        Driver driver({}, Driver::Models::Unchecked);
        driver.choose(u"Hierarchy", u"birds-200"_s);
        QTRY_VERIFY(driver.window().document().workspace().source.title() == u"birds-200");
        driver.drop(sharedData(u"photos/cub"_s));
        QTRY_COMPARE(driver.window().session().photoCount(), 1000);
        waitForFigures(driver);
        driver.showTab(u"Compare");
        driver.click(u"Pin Current");
        driver.showTab(u"Mistakes");
        driver.showTab(u"Pairs");
        const auto *pairs = driver.named<ChartView>(u"Pairs");
        QTRY_VERIFY(pairs->chart());
        // For more than five, since many pairs tie, and rounding decides among them.
        const QMap<QString, QString> marks{
            {u"herring gull"_s, u"herring gull, a mottled brown young gull with dark wingtips"_s},
            {u"sooty albatross"_s, u"sooty albatross, a slender dark brown seabird with a long pointed tail"_s},
            {u"seaside sparrow"_s, u"seaside sparrow, a dark grey marsh sparrow with a long bill and a yellow lore"_s},
            {u"least flycatcher"_s, u"least flycatcher, a small grey bird with a bold white eye ring"_s},
            {u"western wood-pewee"_s,
             u"western wood-pewee, a plain grey-brown bird with a peaked head and wing bars"_s},
            {u"Brandt's cormorant"_s,
             u"Brandt's cormorant, a stocky black seabird with a thick bill and a buff throat patch"_s},
            {u"yellow-bellied flycatcher"_s,
             u"yellow-bellied flycatcher, a small round-headed olive bird with a yellow throat"_s},
            {u"mangrove cuckoo"_s, u"mangrove cuckoo, with a black mask, a buff belly and a yellow lower bill"_s},
            {u"belted kingfisher"_s, u"belted kingfisher, slate blue with a white belly and a ragged crest"_s},
            {u"American crow"_s, u"American crow, a large black bird with a heavy bill, walking on grass"_s},
            {u"shiny cowbird"_s, u"shiny cowbird, a slim glossy purple blackbird with a dark eye"_s},
            {u"Brewer's sparrow"_s, u"Brewer's sparrow, a plain grey-brown sparrow with a long tail, in sagebrush"_s}};
        const Table worst = pairs->chart()->table().mid(1, 5);
        const double before = driver.window().exploration().shown()->metrics.value(Metric::Top1);
        for (const QStringList &pair : worst) {
            QVERIFY2(marks.contains(pair[0]), qPrintable(pair[0]));
            driver.clickMark(u"Pairs", u"%1 taken for %2"_s.arg(pair[0], pair[1]));
            auto *gallery = driver.named<QAbstractItemView>(u"Gallery");
            QCOMPARE(gallery->model()->rowCount(), pair[2].toInt() + pair[3].toInt());
            Driver::clickRow(gallery, Driver::row(gallery, capitalized(pair[0])));
            driver.click(u"Prompts");
            driver.click(u"Add Description");
            Driver::type(marks[pair[0]] + u'\r');
            waitForFigures(driver);
            driver.click(u"Show All Mistakes");
            QTRY_VERIFY(pairs->isVisible());
        }

        driver.showTab(u"Compare");
        Driver::answerFileDialog(scratch.path(u"scores.svg"_s));
        driver.click(u"Export");
        const double after = driver.window().exploration().study().live()->metrics.value(Metric::Top1);
        for (const double top1 : {before, after})
            VERIFY_CONTAINS(valueOf(readTextFile(scratch.path(u"scores.svg"_s))), figureText(Metric::Top1, top1));
        VERIFY_CONTAINS(valueOf(readTextFile(scratch.path(u"scores.svg"_s))), u"Fixed: ");
        driver.showTab(u"Severity");
        auto *runs = driver.named<QTreeView>(u"Runs");
        Driver::clickRow(runs, Driver::row(runs, u"auto"_s));
        QCOMPARE_GT(after, before);
        VERIFY_CONTAINS(driver.label(u"verdict"_s), u"Top-1 +");
        for (const QString &name : {u"gain.svg"_s, u"gain.csv"_s, u"gain v1.2"_s}) {
            Driver::answerFileDialog(scratch.path(name));
            driver.click(u"Export");
        }
        QVERIFY(!QImage(scratch.path(u"gain v1.2.png"_s)).isNull());
        VERIFY_CONTAINS(valueOf(readTextFile(scratch.path(u"gain.svg"_s))), u"auto, now");
        const std::vector<CsvRow> rows = valueOf(parseCsv(valueOf(readTextFile(scratch.path(u"gain.csv"_s)))));
        const QStringList &right = rows.at(1).cells;
        QCOMPARE(rows.front().cells.mid(2), (QStringList{u"auto"_s, u"auto, now"_s}));
        QCOMPARE_GT(right.at(3).toInt(), right.at(2).toInt());
    }

    void aTeacherShowsWhySomeMistakesAreWorse()
    {
        Driver driver({});
        const auto expect = [&](const QString &words) {
            QTRY_VERIFY2_WITH_TIMEOUT(driver.label(u"tour"_s).contains(words), qPrintable(driver.label(u"tour"_s)),
                                      patience);
        };
        driver.press(Qt::Key_F11);
        driver.trigger(u"Guided Tour");
        expect(u"Drop a photo"_s);
        driver.drop(firstPhotoIn(u"cub/087.Mallard"_s));
        QTRY_COMPARE_WITH_TIMEOUT(driver.headline().toLower(), u"mallard", patience);
        driver.click(u"Next");
        auto *tree = driver.named<QTreeView>(u"Hierarchy");
        Driver::clickRow(tree, Driver::row(tree, u"birds"_s));
        expect(u"flows up the tree"_s);
        driver.click(u"Next");
        driver.trigger(u"Scientific");
        expect(u"Latin names are rare"_s);
        driver.click(u"Next");
        driver.settle();
        driver.click(u"Add Description");
        Driver::type(u"a red fire engine\r"_s);
        expect(u"went from"_s);
        driver.click(u"Next");
        driver.selectClass(u"wood duck"_s);
        expect(u"distance 1, same family"_s);
        driver.selectClass(u"red fox"_s);
        expect(u"counts both alike"_s);
        QVERIFY(driver.message().isEmpty());
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestStories)
#include "tst_stories.moc"
