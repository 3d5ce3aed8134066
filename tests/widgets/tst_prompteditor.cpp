#include "tests/support/driver.h"

#include "tests/support/llmserver.h"
#include "widgets/prompts/promptmodel.h"
#include "widgets/result/candidatelist.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

QTreeView *promptsIn(const Driver &driver)
{
    return driver.named<QTreeView>(u"Prompts");
}

QModelIndex promptRow(const Driver &driver, const QString &start)
{
    return Driver::row(promptsIn(driver), start);
}

} // namespace

class TestPromptEditor : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void theAnswerFollowsTypingAndUndo()
    {
        const Scratch scratch;
        Options options = tinyOptions({.labels = u"a blue circle,a red square"_s}, ModelChoice().name);
        options.paths = {scratch.draw(u"a.png"_s, Qt::blue)};
        Driver driver(options);
        QTRY_COMPARE_WITH_TIMEOUT(driver.headline(), u"A blue circle", patience);
        const QModelIndex name = promptRow(driver, u"a blue circle"_s); // the best candidate's, though none is selected
        QTRY_VERIFY(name.siblingAtColumn(PromptModel::SimilarityColumn).data(PromptModel::SimilarityRole).toFloat()
                    > 0.05F);
        QCOMPARE(name.siblingAtColumn(PromptModel::TokensColumn).data().toString(), u"4 of 63");

        Driver::clickRow(promptsIn(driver), name);
        driver.press(Qt::Key_F2);
        driver.press(Qt::Key_A, Qt::ControlModifier);
        Driver::type(u"an elephant"_s);
        QTRY_COMPARE_WITH_TIMEOUT(driver.headline(), u"A red square", patience);
        Driver::type(u" herd"_s); // the editor is still there
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.label(u"promptTitle"_s), u"An elephant herd");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(driver.headline(), u"A blue circle", patience);
        QVERIFY(!driver.window().document().undoStack().canUndo());
    }

    void whatIsBeingTypedStaysWithTheProjectThatIsLeft()
    {
        Driver driver(tinyOptions({.labels = u"fox,deer"_s}));
        driver.drop(testData(u"pictures/wide.png"_s));
        QTRY_VERIFY(driver.window().session().currentPrediction());
        const QString project = driver.window().document().path();
        driver.selectClass(u"fox"_s);
        driver.click(u"Add Description");
        Driver::type(u"a bushy tail"_s);
        driver.trigger(u"New Project");
        valueOf(driver.window().document().open(project));
        driver.selectClass(u"fox"_s);
        QTRY_VERIFY(promptRow(driver, u"a bushy tail"_s).isValid());
    }

    void deletingTheRowThatIsBeingTypedEndsTheTyping()
    {
        Driver driver(tinyOptions({.labels = u"fox,deer"_s}));
        driver.selectClass(u"fox"_s);
        driver.click(u"Add Template");
        QVERIFY(promptRow(driver, u"a photo of the"_s).isValid());
        driver.click(u"Delete");
        QVERIFY(!promptRow(driver, u"a photo of the"_s).isValid());
    }

    void descriptionsAreAddedSwitchedOffAndSurviveARestart()
    {
        const EmptyCache cache;
        const QString text = u"<b>green</b> head"_s + u" and so on"_s.repeated(30) + u" end"_s;
        {
            Driver driver(tinyOptions());
            driver.drop(testData(u"pictures/wide.png"_s));
            QTRY_COMPARE(driver.window().session().photoCount(), 1); // it takes the focus
            driver.selectClass(u"mallard"_s);
            QCOMPARE(promptRow(driver, u"mallard, "_s).siblingAtColumn(PromptModel::AuthorColumn).data().toString(),
                     u"AI: Claude");
            driver.click(u"Add Description");
            driver.press(Qt::Key_Return);
            QVERIFY(!promptRow(driver, u"Your descriptions"_s).isValid());

            driver.click(u"Add Description");
            Driver::type(text);
            driver.press(Qt::Key_Return);
            QVERIFY(promptRow(driver, text).data(PromptModel::IsUsedRole).toBool());
            QTRY_VERIFY(promptRow(driver, text).data(PromptModel::KeptLengthRole).toInt() > 0);
            driver.press(Qt::Key_Space);
            QVERIFY(!promptRow(driver, text).data(PromptModel::IsUsedRole).toBool());

            driver.press(Qt::Key_F2);
            Driver::type(u" regretted"_s);
            QTRY_VERIFY(promptRow(driver, text + u" regretted"_s).isValid());
            driver.press(Qt::Key_Escape);
            QCOMPARE(promptRow(driver, text).data().toString(), text);
            driver.choose(u"Method", u"clip"_s);
        }
        Driver driver({});
        driver.selectClass(u"mallard"_s);
        QCOMPARE(promptRow(driver, text).data(Qt::CheckStateRole).toInt(), Qt::Unchecked);
        QCOMPARE(driver.named<QComboBox>(u"Method")->currentData().toString(), u"clip");
        QTRY_COMPARE_WITH_TIMEOUT(driver.find<CandidateList>()->count(), 5, patience);
        Driver::clickRow(promptsIn(driver), promptRow(driver, text));
        driver.press(Qt::Key_Delete);
        QVERIFY(!promptRow(driver, text).isValid());

        driver.press(Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE(driver.named<QComboBox>(u"Hierarchy")->currentText(), u"wildlife");
        QCOMPARE(driver.window().session().photoCount(), 0);
    }

    void aTemplateNeedsThePlaceOfTheName()
    {
        Driver driver(tinyOptions({.labels = u"owl"_s}));
        driver.selectClass(u"owl"_s);
        driver.click(u"Add Template");
        driver.press(Qt::Key_A, Qt::ControlModifier);
        Driver::type(u"a sketch of "_s);
        QTRY_VERIFY(driver.label(u"promptTitle"_s).contains(u"needs {name}"));
        Driver::type(u"{name}"_s);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.window().session().hierarchy()->prompting().templates,
                 QStringList({u"a photo of a {name}."_s, u"a sketch of {name}"_s}));
    }

    void aNameThatIsRefusedLeavesNoFragment()
    {
        Driver driver(tinyOptions({.labels = u"owl"_s}));
        driver.selectClass(u"owl"_s);
        Driver::clickRow(promptsIn(driver), promptRow(driver, u"owl"_s));
        driver.press(Qt::Key_F2);
        driver.window().document().propose({{u"a new set"_s, NodeKey(1), {u"text"_s}}});
        for (const QString &rest : {u"Ow"_s, u"O"_s, u"A name cannot be empty."_s}) {
            driver.press(Qt::Key_Backspace);
            QTRY_COMPARE(driver.label(u"promptTitle"_s), rest);
        }
        driver.press(Qt::Key_Return);
        QVERIFY(promptRow(driver, u"owl"_s).isValid());
        QCOMPARE(driver.window().document().undoStack().count(), 0);
    }

    void flaggedDescriptionsGoOffInOneStep()
    {
        const Scratch scratch;
        Options options = tinyOptions({.labels = u"mallard,fire engine"_s}, ModelChoice().name);
        options.descriptions = {{scratch.write(
            u"d.json"_s,
            R"({"mallard": ["a duck with a green head", "a duck of about 6", "a red fire truck with a long ladder", "a brown duck, lazy like the poor"]})")}};
        const LlmServer server([](const LlmServer::Request &request) {
            return LlmServer::saying(request.prompt().contains(u"2. a brown duck") ? u"2."_s : u"none"_s);
        });
        chooseLlm(server.url());
        Driver driver(options);
        driver.selectClass(u"mallard"_s);
        QTRY_COMPARE(promptRow(driver, u"a duck of"_s).data(PromptModel::FlawRole).toString(), u"Cut off");
        driver.trigger(u"Check for Flaws…");
        const auto *findings = driver.named<QTreeView>(u"Flagged descriptions");
        QTRY_VERIFY_WITH_TIMEOUT(Driver::row(findings, u"Closer to another class (1)"_s).isValid(), patience);
        driver.click(u"Ask the LLM for Stereotypes…");
        driver.click(u"OK");
        driver.click(u"Switch Off 2");
        QVERIFY(promptRow(driver, u"a duck with"_s).data(PromptModel::IsUsedRole).toBool());
        QCOMPARE(promptRow(driver, u"a brown duck"_s).data(Qt::CheckStateRole).toInt(), Qt::Unchecked);
        driver.window().document().undoStack().undo();
        QCOMPARE(promptRow(driver, u"a brown duck"_s).data(Qt::CheckStateRole).toInt(), Qt::Checked);
    }

    void aCheckEndsWithItsHierarchy()
    {
        const Scratch scratch;
        Options options = tinyOptions({.labels = u"fox,deer,owl"_s});
        options.paths = {scratch.draw(u"red.png"_s, Qt::red)};
        options.descriptions = {{scratch.write(u"d.json"_s, R"({"owl": ["a bird of about 6"]})")}};
        Driver driver(options);
        driver.settle();
        driver.trigger(u"Check for Flaws…");
        QWidget *dialog = driver.named<QTreeView>(u"Flagged descriptions")->window();
        dialog->setAttribute(Qt::WA_DeleteOnClose, false); // as if its deletion came after the findings
        const HierarchySource smaller{.labels = u"heron"_s};
        driver.window().document().addHierarchy(smaller, valueOf(smaller.load()));
        driver.settle();
        QVERIFY(dialog->isHidden());
        VERIFY_CONTAINS(dialog->findChild<QLabel *>()->text(), u"Comparing the rest");
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestPromptEditor)
#include "tst_prompteditor.moc"
