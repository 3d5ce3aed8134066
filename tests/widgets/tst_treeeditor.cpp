#include "tests/support/driver.h"

#include "engine/hierarchy/leafmatcher.h"
#include "engine/project/document.h"
#include "widgets/hierarchy/lookupdialog.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QTreeView>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// A window with four circles in two groups, and a labelled photo of the red one.
class Editor
{
public:
    Editor()
        : driver([this] {
            Options options = tinyOptions(
                {m_scratch.write(u"a.txt"_s,
                                 "warm\n\ta red circle\n\tan orange circle\ncold\n\ta blue circle\n\ta green circle")},
                ModelChoice().name);
            m_scratch.draw(u"set/a red circle/1.png"_s, Qt::red);
            options.paths = {m_scratch.path(u"set"_s)};
            return options;
        }())
    {
        driver.settle();
    }

    [[nodiscard]] QTreeView *view() const { return driver.named<QTreeView>(u"Hierarchy"); }
    [[nodiscard]] const Workspace &workspace() { return driver.window().document().workspace(); }
    void select(const QString &name) const { Driver::clickRow(view(), Driver::row(view(), name)); }

    /// Empty if there is no such class.
    [[nodiscard]] QString groupOf(const QString &name)
    {
        const HierarchyPtr tree = workspace().hierarchy;
        const Result<NodeId> leaf = LeafMatcher(tree).match(name);
        return leaf ? tree->node(tree->node(*leaf).parent).name : QString();
    }

    [[nodiscard]] QString best()
    {
        driver.settle();
        const Session &session = driver.window().session();
        const std::optional<Prediction> &prediction = session.photo(0).prediction;
        return prediction ? session.hierarchy()->node(prediction->candidates.front().node).name : QString();
    }

private:
    Scratch m_scratch;

public:
    Driver driver;
};

} // namespace

class TestTreeEditor : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void answersFollowEditsAndTheirUndoing()
    {
        Editor editor;
        QCOMPARE(editor.best(), u"a red circle");
        editor.select(u"a red circle"_s);
        editor.driver.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(editor.best(), u"an orange circle");
        editor.select(u"warm"_s);
        editor.driver.press(Qt::Key_Delete);
        QVERIFY(QStringList({u"a blue circle"_s, u"a green circle"_s}).contains(editor.best()));
        editor.select(u"cold"_s);
        editor.driver.press(Qt::Key_Delete);
        VERIFY_CONTAINS(editor.driver.message(), u"no classes");

        QApplication::clipboard()->setText(u"a crimson disc\na cat\nA Blue Circle"_s);
        editor.driver.trigger(u"Paste a List");
        QCOMPARE(editor.groupOf(u"a cat"_s), u"cold");
        QCOMPARE(editor.workspace().hierarchy->leaves().size(), 4U);
        QCOMPARE(editor.best(), u"a crimson disc");
        for (int step = 0; step < 3; ++step)
            editor.driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.best(), u"a red circle");
    }

    void aRenameUnderWayStaysWithTheHierarchyThatIsLeft()
    {
        Editor editor;
        Document &document = editor.driver.window().document();
        const qint64 first = editor.workspace().id;
        editor.select(u"a green circle"_s);
        editor.driver.press(Qt::Key_F2);
        Driver::type(u"a lime circle"_s);
        const HierarchySource smaller{.labels = u"fox,deer"_s};
        document.addHierarchy(smaller, valueOf(smaller.load()));
        QCOMPARE(editor.groupOf(u"a lime circle"_s), u"");
        editor.driver.settle();
        document.chooseWorkspace(first);
        QCOMPARE(editor.groupOf(u"a lime circle"_s), u"cold");
    }

    void descriptionsAndDecisionsStayWithTheirClass()
    {
        Editor editor;
        editor.select(u"a red circle"_s);
        const auto keyOf = [&](const QString &name) {
            return editor.workspace().hierarchy->keyOf(valueOf(LeafMatcher(editor.workspace().hierarchy).match(name)));
        };
        const auto described = [&] {
            return descriptionsIn(editor.workspace(), [](const DescriptionSet &, const Description &) { return true; });
        };
        editor.driver.click(u"Add Description");
        Driver::type(u"a round red shape"_s);
        QTRY_COMPARE(described().size(), 1);
        editor.driver.window().document().push({}, {.decisions = {{u"photo"_s, {keyOf(u"a red circle"_s)}}}});

        editor.select(u"a red circle"_s);
        editor.driver.press(Qt::Key_F2);
        Driver::type(u"a scarlet circle"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(editor.best(), u"a scarlet circle");

        QAbstractItemModel *model = editor.view()->model();
        const std::unique_ptr<QMimeData> dragged(model->mimeData({Driver::row(editor.view(), u"a scarlet circle"_s)}));
        model->dropMimeData(dragged.get(), Qt::MoveAction, -1, -1, Driver::row(editor.view(), u"cold"_s));
        QTRY_COMPARE(editor.groupOf(u"a scarlet circle"_s), u"cold");
        QCOMPARE(described().first().leaf, keyOf(u"a scarlet circle"_s));
        QCOMPARE(editor.workspace().decisions.value(u"photo"_s).node, keyOf(u"a scarlet circle"_s));

        editor.driver.settle();
        editor.select(u"an orange circle"_s);
        editor.view()->selectionModel()->select(Driver::row(editor.view(), u"a scarlet circle"_s),
                                                QItemSelectionModel::Select | QItemSelectionModel::Rows);
        editor.driver.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(editor.workspace().hierarchy->leaves().size(), 3U);
        QCOMPARE(described().last().leaf, keyOf(u"an orange circle"_s));
        QCOMPARE(editor.workspace().decisions.value(u"photo"_s).node, keyOf(u"an orange circle"_s));
    }

    void fromADroppedLatinListToNamedClasses()
    {
        const Scratch scratch;
        Editor editor;
        Driver &driver = editor.driver;
        driver.drop(scratch.write(u"mine.csv"_s, "Species,Plot\nParus major,Wood\nSitta europea,Wood\n"));
        QTRY_VERIFY(driver.find<TaskDialog>() && driver.find<TaskDialog>()->offered());
        driver.choose(u"Column 2", u"Group"_s);
        QTRY_VERIFY(driver.find<TaskDialog>()->offered() && driver.find<TaskDialog>()->offered()->height() == 2);
        driver.click(u"Import");
        QTRY_COMPARE(editor.groupOf(u"Parus major"_s), u"Wood");

        driver.click(u"Look Up Names");
        driver.find<LookupDialog>()->lookUp(
            scratch.write(u"names.csv"_s, "latin,common name\nParus major,great tit\nSitta europaea,nuthatch\n"));
        QTRY_COMPARE(driver.named<QTreeWidget>(u"Names to review")->topLevelItemCount(), 1);
        QVERIFY(!LeafMatcher(driver.find<LookupDialog>()->offered()).match(u"nuthatch"_s));
        driver.choose(u"Sitta europea", u"Sitta europaea, nuthatch"_s);
        driver.click(u"Apply");
        QCOMPARE(editor.groupOf(u"great tit"_s), u"Wood");
        QCOMPARE(editor.groupOf(u"nuthatch"_s), u"Wood");
    }

    void aNameThatIsBeingTypedNeverLandsOnAnotherNode()
    {
        Editor editor;
        const auto typeOver = [&](const QString &name) {
            editor.driver.selectClass(name);
            editor.driver.press(Qt::Key_F2);
            Driver::type(u"a teal circle"_s);
        };
        editor.select(u"an orange circle"_s);
        editor.driver.press(Qt::Key_Delete);
        typeOver(u"a green circle"_s);
        editor.driver.window().document().undoStack().undo();
        QCOMPARE(editor.groupOf(u"an orange circle"_s), u"warm");
        QCOMPARE(editor.groupOf(u"a blue circle"_s), u"cold");
        QCOMPARE(editor.groupOf(u"a green circle"_s), u"cold");
        QCOMPARE(editor.driver.window().document().undoStack().count(), 1);

        typeOver(u"a green circle"_s);
        QGuiApplication::clipboard()->setText(u"a violet circle"_s);
        editor.driver.trigger(u"Paste a List");
        QCOMPARE(editor.groupOf(u"a teal circle"_s), u"cold");
        QCOMPARE(editor.groupOf(u"a violet circle"_s), u"cold");
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestTreeEditor)
#include "tst_treeeditor.moc"
