#include "tests/support/testing.h"

#include "app/mainwindow.h"
#include "tests/support/hubserver.h"
#include "widgets/common/messagebar.h"
#include "widgets/hierarchy/hierarchymodel.h"
#include "widgets/photos/dropzone.h"
#include "widgets/photos/photogrid.h"
#include "widgets/photos/photoview.h"
#include "widgets/result/candidatelist.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QToolButton>
#include <QTreeView>
#include <QWindow>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr int patience = 900'000; // a first run downloads the model

Options tinyOptions(const HierarchySource &hierarchy = {u"birds-200"_s}, const QString &model = tinyModel())
{
    Options options;
    options.model.name = model;
    options.hierarchy = hierarchy;
    options.namesModel = options.namesHierarchy = true;
    return options;
}

/// A shown window, and what a user can do and see in it.
class Driver
{
public:
    explicit Driver(const Options &options)
        : m_window(options)
    {
        for (QAbstractItemModel *model : m_window.findChildren<QAbstractItemModel *>()) {
            if (QByteArrayView(model->metaObject()->className()).startsWith("taxoscope"))
                new QAbstractItemModelTester(model, model);
        }
        m_window.resize(1280, 720);
        m_window.show();
        QVERIFY(QTest::qWaitForWindowActive(&m_window));
    }

    [[nodiscard]] MainWindow &window() { return m_window; }

    template<typename Widget>
    [[nodiscard]] Widget *find(const QString &name = {}) const
    {
        return m_window.findChild<Widget *>(name.isEmpty() ? QAnyStringView() : QAnyStringView(name));
    }

    template<typename Widget>
    [[nodiscard]] Widget *named(QStringView accessibleName) const
    {
        const QList<Widget *> all = m_window.findChildren<Widget *>();
        return *std::ranges::find(all, accessibleName, &QWidget::accessibleName);
    }

    [[nodiscard]] QString headline() const { return find<QLabel>(u"headline"_s)->text(); }
    [[nodiscard]] QString activity() const { return find<QLabel>(u"activity"_s)->text(); }
    [[nodiscard]] QString message() const
    {
        return find<MessageBar>()->isVisible() ? find<MessageBar>()->findChild<QLabel *>()->text() : QString();
    }

    /// Goes through the window system's window, so that Qt chooses the widget that receives it.
    void drop(const QString &path, const QWidget *target)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPointF place = target->mapTo(&m_window, target->rect().center());
        const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent enter(place, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.windowHandle(), &enter);
        QDropEvent release(place, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.windowHandle(), &release);
        QVERIFY(release.isAccepted());
        QCOMPARE(release.dropAction(), Qt::CopyAction);
    }

    void drop(const QString &path) { drop(path, m_window.centralWidget()); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window.windowHandle(), key, modifiers);
    }

    void click(QStringView text)
    {
        for (QAbstractButton *button : m_window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->text().remove(u'&') == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable(u"no button %1"_s.arg(text)));
    }

    /// The names in the tree, following its first open row at each level.
    [[nodiscard]] QStringList openPath() const
    {
        const auto *tree = named<QTreeView>(u"Hierarchy");
        QStringList names;
        for (QModelIndex index = tree->model()->index(0, 0); index.isValid();
             index = tree->model()->index(0, 0, index)) {
            names.append(index.data().toString());
            if (!tree->isExpanded(index))
                break;
        }
        return names;
    }

private:
    MainWindow m_window;
};

} // namespace

class TestWindow : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName(u"tests"_s);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
    }

    void init() { QSettings().clear(); }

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
        driver.press(Qt::Key_V, Qt::ControlModifier);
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
            QTest::keyClick(chooser->view(), Qt::Key_Up);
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
    Scratch m_settings;
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
