#include "tests/support/driver.h"

#include "tests/support/hubserver.h"
#include "widgets/hierarchy/hierarchymodel.h"
#include "widgets/photos/dropzone.h"
#include "widgets/photos/photogrid.h"
#include "widgets/photos/photoview.h"
#include "widgets/result/candidatelist.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

class TestWindow : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void aDroppedOcelotIsNamed()
    {
        REQUIRE_SHARED_DATA();
        Driver driver({});
        QVERIFY(driver.find<DropZone>()->isVisible());
        driver.drop(sharedData(u"photos/camera-trap/ocelot/ocelot.jpg"_s));
        QTRY_COMPARE_WITH_TIMEOUT(driver.headline(), u"Ocelot", patience);
        QVERIFY(driver.find<PhotoView>()->isVisible());
        QTRY_COMPARE(driver.openPath(), u"animals mammals carnivorans cats ocelot"_s.split(u' '));
        QCOMPARE(driver.find<CandidateList>()->count(), 5);
        QCOMPARE(driver.find<QLabel>(u"runtime"_s)->text(), valueOf(Runtime().resolved()).description());
    }

    void aPastedPictureIsNamedByTheRealModel()
    {
        Driver driver(tinyOptions({.labels = u"a red circle,a blue circle"_s}, ModelChoice().name));
        QApplication::clipboard()->setImage(QImage(Scratch().draw(u"a.png"_s, Qt::blue)));
        for (int count = 0; count < 2; ++count)
            driver.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(driver.window().session().photoCount(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(driver.headline(), u"A blue circle", patience);
    }

    void aFolderBecomesAGridThatTheKeyboardWalks()
    {
        const EmptyCache cache;
        const Scratch scratch;
        scratch.draw(u"a.png"_s, Qt::red);
        scratch.write(u"b.jpg"_s, "broken");
        Driver driver(tinyOptions({.labels = u"<b>only</b>"_s}));
        driver.drop(scratch.path(), driver.named<QLineEdit>(u"Search the hierarchy"));
        QTRY_COMPARE(driver.activity(), u"Photos identified: 1 of 2. Unreadable: 1.");
        QVERIFY(driver.find<PhotoGrid>()->isVisible());
        QCOMPARE(driver.headline(), u"<b>only</b>");
        QCOMPARE(driver.find<QLabel>(u"headline"_s)->textFormat(), Qt::PlainText);

        driver.press(Qt::Key_Right);
        QCOMPARE(driver.headline(), u"Cannot be read");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.find<PhotoView>()->isVisible());
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.headline(), u"<b>only</b>");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find<PhotoGrid>()->isVisible());
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(driver.find<DropZone>()->isVisible());
    }

    void searchNarrowsTheTreeAndACandidateLeadsIntoIt()
    {
        const EmptyCache cache;
        Driver driver(tinyOptions());
        driver.drop(testData(u"pictures/wide.png"_s));
        auto *candidates = driver.find<CandidateList>();
        QTRY_COMPARE_WITH_TIMEOUT(candidates->count(), 5, patience);
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"ANAS platy"_s);
        QCOMPARE(driver.openPath().size(), 3);
        QCOMPARE(driver.openPath().last(), u"mallard");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.named<QTreeView>(u"Hierarchy")->currentIndex().data().toString(), u"mallard");

        QTest::mouseClick(candidates->viewport(), Qt::LeftButton, {},
                          candidates->visualItemRect(candidates->item(1)).center());
        QCOMPARE(driver.named<QTreeView>(u"Hierarchy")->currentIndex().data().toString(), candidates->item(1)->text());
    }

    void theChosenHierarchyIsUsedAndRemembered()
    {
        const EmptyCache cache;
        {
            Driver driver(tinyOptions({.labels = u"only"_s}));
            driver.drop(testData(u"pictures/wide.png"_s));
            QTRY_COMPARE(driver.headline(), u"Only");
            auto *chooser = driver.named<QComboBox>(u"Hierarchy");
            QTest::keyClick(chooser, Qt::Key_Up);
            QCOMPARE(driver.activity().left(6), u"Photos"); // that only opened the list
            QTest::keyClicks(chooser->view(), u"birds"_s);
            QTest::keyClick(chooser->view(), Qt::Key_Return);
            QTRY_COMPARE_WITH_TIMEOUT(driver.find<CandidateList>()->count(), 5, patience);
        }
        Driver driver({});
        QTRY_COMPARE(driver.named<QComboBox>(u"Hierarchy")->currentText(), u"birds-200");
        QCOMPARE(driver.named<QComboBox>(u"Model")->currentText(), u"openclip-gelu");
    }

    void aDownloadCanBeStoppedFailAndGoOn()
    {
        const EmptyCache cache;
        HubServer hub(tinyModel()); // on this thread, so it answers only while the window is not frozen
        hub.faults() = {.cutAt = 50'000, .stallsInsteadOfClosing = true};
        Driver driver(tinyOptions({.labels = u"only"_s}, HubServer::repository.toString()));
        driver.drop(testData(u"pictures/wide.png"_s));
        QTRY_COMPARE(QFileInfo(hub.partialWeights()).size(), 50'000);
        QTRY_VERIFY(driver.activity().startsWith(u"Downloading"));
        driver.click(u"Stop");
        VERIFY_CONTAINS(driver.activity(), u"Stopped");

        hub.stopListening();
        driver.click(u"Resume");
        QTRY_VERIFY(driver.message().startsWith(u"Cannot reach"));
        hub.listenAgain();
        hub.faults() = {};
        driver.click(u"Try Again");
        QTRY_COMPARE(driver.headline(), u"Only");
        QCOMPARE(driver.message(), QString());
    }

    void anEmptyFolderIsExplained()
    {
        const Scratch scratch;
        Options options = tinyOptions({});
        options.namedFields.clear();
        options.paths = {scratch.path()};
        const Driver driver(options);
        QTRY_COMPARE(driver.named<QComboBox>(u"Hierarchy")->currentText(), u"wildlife");
        QTRY_COMPARE(driver.message(), u"No photos were found there.");
    }

    void aMalformedHierarchyIsExplained()
    {
        const Scratch scratch;
        const Driver driver(tinyOptions({scratch.write(u"bad.json"_s, "{")}));
        QTRY_VERIFY(driver.message().contains(u"bad.json is not valid JSON"));
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
