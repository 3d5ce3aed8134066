#include "tests/support/driver.h"

#include "engine/base/files.h"
#include "engine/survey/record.h"
#include "widgets/photos/photogrid.h"
#include "widgets/photos/photomodel.h"
#include "widgets/photos/photoview.h"

#include <QApplication>
#include <QLineEdit>
#include <QTableWidget>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

Options trapOptions(const QString &folder)
{
    Options options = tinyOptions({u"camera-trap"_s}, ModelChoice().name);
    options.paths = {sharedData(u"photos/camera-trap/"_s + folder)};
    return options;
}

/// The window on the shared camera-trap frames, with the default model.
struct Reviewer : Driver
{
    explicit Reviewer(const QString &folder = {})
        : Driver(trapOptions(folder))
    {
        settle();
    }

    [[nodiscard]] QString tile(int row, int role = Qt::DisplayRole) const
    {
        return find<PhotoModel>()->index(row).data(role).toString();
    }
    [[nodiscard]] QString file(int row) const { return tile(row, PhotoModel::PathRole).section(u'/', -1); }
    [[nodiscard]] int tileCount() const { return find<PhotoModel>()->rowCount(); }

    void goTo(const QString &name)
    {
        int row = 0;
        while (row < tileCount() && file(row) != name)
            ++row;
        clickRow(find<PhotoGrid>(), find<PhotoModel>()->index(row));
    }
};

} // namespace

class TestReview : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_SHARED_DATA(); }
    void init() { m_home.emplace(); }

    void keysDecideInBulkAndUndo()
    {
        Reviewer reviewer;
        const Decisions &decisions = reviewer.window().document().workspace().decisions;
        for (int step = 0; step < 5; ++step)
            reviewer.press(Qt::Key_Right, Qt::ShiftModifier);
        reviewer.relabel(u"Ardea cin"_s);
        QCOMPARE(decisions.size(), 6);
        QCOMPARE(reviewer.tile(5), u"Grey heron");
        QCOMPARE(reviewer.window().session().currentPhoto(), 6);

        const QString shown = reviewer.tile(6);
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_X, Qt::Key_B})
            reviewer.press(key);
        QCOMPARE((QStringList{reviewer.tile(6), reviewer.tile(7), reviewer.tile(8)}),
                 (QStringList{shown, u"None of these"_s, u"Blank"_s}));
        VERIFY_CONTAINS(reviewer.label(u"count"_s), u"Decided: 9 of 16");
        reviewer.relabel(u"deer"_s);
        QCOMPARE(reviewer.tile(9), u"Deer");
        reviewer.choose(u"Show", u"To review"_s);
        QCOMPARE(reviewer.tileCount(), 6);
        for (int step = 0; step < 5; ++step)
            reviewer.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(decisions.isEmpty());
    }

    void aCorrectionFixesItsLookAlikesButNotItsOwnRecord()
    {
        Reviewer reviewer(u"Ardea"_s);
        reviewer.trigger(u"Combine Bursts");
        reviewer.settle();
        QCOMPARE_NE(reviewer.tile(4), u"Grey heron");
        reviewer.goTo(reviewer.file(1));
        reviewer.relabel(u"grey heron"_s);
        reviewer.settle();
        QCOMPARE(reviewer.tile(4), u"Grey heron");
        reviewer.goTo(reviewer.file(1));
        VERIFY_CONTAINS(reviewer.label(u"explanation"_s), u"Your decision. The model says");
    }

    void confirmTakesWhatIsHighlighted()
    {
        Reviewer reviewer(u"Ardea"_s);
        reviewer.trigger(u"Combine Bursts");
        reviewer.trigger(u"Learn from My Decisions");
        reviewer.settle();
        auto *candidates = reviewer.named<QAbstractItemView>(u"Best candidates");
        const QString second = candidates->model()->index(1, 0).data().toString();
        for (const int photo : {0, 1}) {
            QCOMPARE(reviewer.window().session().currentPhoto(), photo);
            QVERIFY(!candidates->selectionModel()->hasSelection());
            Driver::clickRow(candidates, Driver::row(candidates, second));
            reviewer.press(Qt::Key_C);
            reviewer.settle();
            QCOMPARE(reviewer.tile(photo).toLower(), second.toLower());
        }

        reviewer.goTo(reviewer.file(2));
        reviewer.press(Qt::Key_Right, Qt::ShiftModifier);
        Driver::clickRow(candidates, Driver::row(candidates, second));
        reviewer.click(u"Confirm");
        QCOMPARE((reviewer.tile(2) + reviewer.tile(3)).toLower(), second.toLower().repeated(2));

        const QString shown = reviewer.tile(4);
        reviewer.selectClass(second);
        reviewer.click(u"Confirm");
        QCOMPARE(reviewer.tile(4), shown);

        reviewer.showTab(u"Survey");
        reviewer.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(reviewer.window().document().workspace().decisions.size(), 5);
    }

    void aComparedMethodHasTheSameHelpAsTheCurrentOne()
    {
        Reviewer reviewer;
        reviewer.relabel(u"grey heron"_s);
        reviewer.settle();
        const Study &study = reviewer.window().exploration().study();
        QTRY_VERIFY(study.isSettled());
        reviewer.trigger(u"All Methods");
        const Pinboard &pinboard = reviewer.window().exploration().pinboard();
        QTRY_VERIFY_WITH_TIMEOUT(!pinboard.pins().isEmpty(), patience);
        QCOMPARE(pinboard.pins().first().run->title, study.live()->title);
        for (const auto &[added, current] :
             std::views::zip(pinboard.pins().first().run->outcomes, study.live()->outcomes)) {
            QCOMPARE(added.predicted, current.predicted);
            QCOMPARE_LT(std::abs(added.margin - current.margin), 1e-3F);
        }
        QCOMPARE_GT(pinboard.pins().first().run->outcomes.size(), 1U);
    }

    void aClosedPhotoKeepsItsDecision()
    {
        Reviewer reviewer(u"Ardea"_s);
        const QString first = reviewer.window().session().photo(0).path;
        reviewer.relabel(u"deer"_s);
        reviewer.goTo(reviewer.file(0));
        reviewer.trigger(u"Close the Selected Photos");
        QCOMPARE(reviewer.tileCount(), 5);
        reviewer.drop(first);
        QTRY_COMPARE(reviewer.tile(5), u"Deer");
    }

    void aDecisionSpeaksForItsBurst()
    {
        Reviewer reviewer(u"Ardea"_s);
        reviewer.relabel(u"grey heron"_s);
        reviewer.settle();
        QCOMPARE(reviewer.tile(4), u"Grey heron");
        QTRY_COMPARE(reviewer.openPath().last(), u"grey heron");
    }

    void photosAreFoundByDoubtTextAndLikeness()
    {
        Reviewer reviewer;
        reviewer.choose(u"Order", u"Least certain"_s);
        QCOMPARE(reviewer.tile(0), u"Not sure");
        reviewer.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        Driver::type(u"a spotted cat"_s);
        QTRY_COMPARE_WITH_TIMEOUT(reviewer.file(0), u"ocelot.jpg", patience);
        QVERIFY(reviewer.window().document().workspace().decisions.isEmpty());
        reviewer.goTo(u"blank.jpg"_s);
        reviewer.press(Qt::Key_S);
        VERIFY_CONTAINS(reviewer.file(1), u"blank");

        reviewer.trigger(u"Show All Photos");
        reviewer.click(u"Filters");
        QTest::keyClicks(reviewer.named<QLineEdit>(u"Dates, such as 2026-05 or 2026-05-01 to 2026-06-15"),
                         u"2016-05 to 2016-07"_s);
        QCOMPARE(reviewer.tileCount(), 2);
    }

    void aDraggedBoxIsIdentifiedAndKept()
    {
        QString project;
        {
            Reviewer reviewer(u"domestic_dog"_s);
            auto *view = reviewer.find<PhotoView>();
            QTRY_VERIFY(!view->pictureRect().isEmpty());
            for (const QRectF &box : {QRectF(0.7, 0.05, 0.28, 0.6), QRectF(0.3, 0.08, 0.48, 0.65)}) {
                const QRect place = placeIn(view->pictureRect(), box).toRect();
                QTest::mousePress(view, Qt::LeftButton, {}, place.bottomRight());
                QTest::mouseRelease(view, Qt::LeftButton, {}, place.topLeft());
                reviewer.settle();
            }
            QCOMPARE(reviewer.tileCount(), 2);
            VERIFY_CONTAINS(reviewer.openPath().join(u'/'), u"dogs");
            QTest::mouseClick(view, Qt::LeftButton, {},
                              placeIn(view->pictureRect(), {0.9, 0.3, 0, 0}).topLeft().toPoint());
            QCOMPARE(reviewer.window().session().currentPhoto(), 1);
            reviewer.press(Qt::Key_Delete);
            reviewer.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(reviewer.tileCount(), 2);
            reviewer.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(reviewer.tileCount(), 1);
            project = reviewer.window().document().path();
        }
        const QStringList stored =
            valueOf(valueOf(ProjectFile::open(project, ProjectFile::Access::Read))->readContents()).photos;
        QCOMPARE(stored.size(), 2);
        QVERIFY(Cutout::of(stored.last()).box.contains(0.9, 0.3));
    }

    void aTextEditStartsNoSearch()
    {
        Reviewer reviewer(u"african_elephants"_s);
        const Session &session = reviewer.window().session();
        const auto look = session.photo(0).closer;
        QVERIFY(look);
        reviewer.selectClass(u"African elephant"_s);
        reviewer.click(u"Add Description");
        Driver::type(u"grey giants"_s);
        reviewer.settle();
        QCOMPARE(session.photo(0).closer, look);
    }

    void aGroupThatOneFrameIsGivenStandsForItsBurst_data()
    {
        QTest::addColumn<bool>("combines");
        QTest::newRow("combined") << true;
        QTest::newRow("apart") << false;
    }

    void aGroupThatOneFrameIsGivenStandsForItsBurst()
    {
        QFETCH(const bool, combines);
        Reviewer reviewer(u"Ardea"_s);
        if (!combines)
            reviewer.trigger(u"Combine Bursts");
        const Workspace &workspace = reviewer.window().document().workspace();
        reviewer.settle();
        const QString machines = reviewer.tile(5);
        reviewer.relabel(u"Aves"_s);
        reviewer.settle();
        QCOMPARE_NE(reviewer.tile(0), machines);
        QCOMPARE(reviewer.tile(5), reviewer.tile(0));
        VERIFY_CONTAINS(reviewer.label(u"explanation"_s), u"same subject. The model says: "_s + machines);

        reviewer.press(Qt::Key_A, Qt::ControlModifier);
        reviewer.press(Qt::Key_C);
        QCOMPARE(workspace.decisions.size(), 6);
        for (const Decision &decision : workspace.decisions)
            QCOMPARE(decision.scientificName, u"Aves");
        for (int step = 0; step < 2; ++step)
            reviewer.press(Qt::Key_Z, Qt::ControlModifier);
        reviewer.settle();
        QCOMPARE(reviewer.tile(5), machines);

        reviewer.relabel(u"Aves"_s);
        reviewer.settle();
        reviewer.goTo(reviewer.file(0));
        reviewer.trigger(u"Close the Selected Photos");
        reviewer.settle();
        QCOMPARE(reviewer.tile(4), machines);
    }

    void aRejectedFrameLeavesItsBurst()
    {
        Reviewer reviewer(u"Ardea"_s);
        VERIFY_CONTAINS(reviewer.label(u"explanation"_s), u"From 6 photos");
        reviewer.press(Qt::Key_X);
        reviewer.settle();
        VERIFY_CONTAINS(reviewer.label(u"explanation"_s), u"From 5 photos");
    }

    void undoAndTheFiltersButtonKeepTheUsersPlace()
    {
        Reviewer reviewer;
        const Session &session = reviewer.window().session();
        reviewer.goTo(reviewer.file(7));
        reviewer.press(Qt::Key_C);
        QCOMPARE(session.currentPhoto(), 8);
        reviewer.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.currentPhoto(), 7);
        reviewer.click(u"Filters");
        QCOMPARE(session.currentPhoto(), 7);
    }

    void groupedPhotosShareTheirAnswer()
    {
        Reviewer reviewer;
        reviewer.goTo(u"blank3.jpg"_s);
        reviewer.press(Qt::Key_Right, Qt::ShiftModifier);
        const QString cattle = reviewer.tile(11);
        reviewer.press(Qt::Key_G);
        reviewer.settle();
        QCOMPARE(reviewer.tile(10), cattle);
        reviewer.press(Qt::Key_Z, Qt::ControlModifier);
        reviewer.settle();
        QCOMPARE(reviewer.tile(10), u"Blank");
    }

    void aSurveyIsDescribedCountedAndExported()
    {
        const Scratch scratch;
        Reviewer reviewer(u"Ardea"_s);
        reviewer.press(Qt::Key_A, Qt::ControlModifier);
        reviewer.relabel(u"grey heron"_s);
        reviewer.showTab(u"Survey");
        reviewer.click(u"Deployments");
        auto *table = reviewer.named<QTableWidget>(u"Deployments");
        for (const auto &[column, text] :
             {std::pair(2, u"51.5"_s), {3, u"4.8"_s}, {4, u"2021-04-01"_s}, {5, u"April"_s}})
            table->item(0, column)->setText(text);
        reviewer.click(u"OK");
        QVERIFY(table->isVisible());
        table->item(0, 5)->setText(u"2021-04-25"_s);
        reviewer.click(u"OK");
        auto *species = reviewer.named<QTreeWidget>(u"Species table");
        QTRY_COMPARE(Driver::row(species, u"Grey heron"_s).siblingAtColumn(4).data().toString(), u"4.0");
        Q_EMIT species->activated(Driver::row(species, u"Grey heron"_s));
        QVERIFY(reviewer.label(u"count"_s).startsWith(u"Shown: %1."_s.arg(reviewer.tileCount())));
        reviewer.click(u"Show All");
        QVERIFY(reviewer.label(u"count"_s).startsWith(u"Decided"));
        reviewer.showTab(u"Survey");

        reviewer.settle();
        reviewer.click(u"Export Results");
        reviewer.choose(u"Format", u"Darwin"_s);
        Driver::answerFileDialog(scratch.path(u"out.csv"_s));
        reviewer.click(u"Export");
        QTRY_VERIFY(reviewer.label(u"exportStatus"_s).startsWith(u"Written"));
        const QString text = valueOf(readTextFile(scratch.path(u"out.csv"_s)));
        QVERIFY2(text.contains(u"Ardea cinerea,species") && text.contains(u"decided by a person")
                     && text.contains(u",verified,"),
                 qPrintable(text));

        const HierarchySource smaller{.labels = u"heron,egret"_s};
        reviewer.window().document().addHierarchy(smaller, valueOf(smaller.load()));
        QVERIFY(!Driver::row(species, u"Grey heron"_s).isValid());
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestReview)
#include "tst_review.moc"
