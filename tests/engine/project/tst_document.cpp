#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/hierarchy/formats/jsonformat.h"
#include "engine/project/describing/promptsheet.h"
#include "engine/prompts/methodjson.h"
#include "tests/support/openproject.h"
#include "tests/support/program.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

QString dump(const Workspace &workspace)
{
    QStringList lines{formatJsonHierarchy(*workspace.hierarchy), toText(methodJson(workspace.method))};
    for (const DescriptionSet &set : workspace.method.descriptions)
        lines.append(u"%1 %2 %3"_s.arg(set.name, set.tag).arg(set.enabled));
    for (const auto &[set, leaf, entry] : descriptionsIn(workspace, [](auto &&...) { return true; })) {
        lines.append(toText({set, workspace.hierarchy->node(workspace.hierarchy->find(leaf)).name, entry.text,
                             entry.group, entry.level, entry.question, entry.model, entry.enabled, entry.proposed}));
    }
    return lines.join(u'\n');
}

/// What another process would find after a crash.
QString dumpOfFile(const QString &path)
{
    return dump(valueOf(StoredProject::read(path)).workspace);
}

Edit randomEdit(const Workspace &workspace, QRandomGenerator &random)
{
    const QString set = u"set %1"_s.arg(random.bounded(3));
    const QString text = u"'; “%1” \\"_s.arg(random.generate());
    const NodeKey leaf{random.bounded(1, 4)};
    const auto all = descriptionsIn(workspace, [](auto &&...) { return true; });
    PlacedDescription some = all.value(random.bounded(all.size() + 1), {set, leaf, {text, u"lp"_s, 2, text, text}});
    switch (random.bounded(7)) {
    case 0:
        return {.sets = {{set, u"vcd"_s, random.bounded(2) == 0}}};
    case 1:
        return {.removedDescriptions = {some}};
    case 2:
        return {.removedSets = {set}};
    case 3:
        return valueOf(
            PromptRow{.text = {}, .prompt = {}, .placed = {{}, leaf, {}}}.rewriting(text, *workspace.hierarchy));
    case 4:
        return withTemplates(*workspace.hierarchy, {text + u"{name}"_s});
    default:
        some.description.enabled = !some.description.enabled;
        return {.descriptions = {some, {set, leaf, {text}}}};
    }
}

} // namespace

class TestDocument : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void everyEditIsInTheFileAtOnceAndUndoes()
    {
        QRandomGenerator random(7);
        OpenProject opened;
        Document &document = opened.document;
        opened.choose({.labels = u"a,b,c"_s});
        document.setMethod({.name = u"hiet"_s, .nameStyle = NameStyle::Common, .lambda = 0.3F, .blend = {1, 0}});
        QStringList states{dump(document.workspace())};
        for (int step = 0; step < 80; ++step) {
            document.push({}, randomEdit(document.workspace(), random));
            states.append(dump(document.workspace()));
            QCOMPARE(dumpOfFile(document.path()), states.last());
        }
        for (int jump = 0; jump < 12; ++jump) {
            document.undoStack().setIndex(random.bounded(81));
            QCOMPARE(dump(document.workspace()), states.at(document.undoStack().index()));
            QCOMPARE(dumpOfFile(document.path()), states.at(document.undoStack().index()));
        }
    }

    void undoKeepsAnswersThatCameMeanwhile()
    {
        OpenProject opened;
        opened.choose({.labels = u"a,b"_s});
        opened.document.propose({{u"llm"_s, NodeKey(1), {u"first"_s}}});
        opened.document.push({}, {.removedSets = {u"llm"_s}});
        opened.document.propose({{u"llm"_s, NodeKey(1), {u"second"_s}}});
        opened.document.undoStack().undo();
        QCOMPARE(opened.document.workspace().findSet(u"llm"_s)->byLeaf.value(NodeKey(1)).size(), 2);
    }

    void eachHierarchyKeepsItsEditsAndPassesThemOn()
    {
        OpenProject opened;
        opened.choose({.labels = u"owl,wren"_s});
        opened.describe(2, u"tiny"_s);
        const QString edited = dump(opened.document.workspace());
        opened.choose({u"birds-200"_s});
        QCOMPARE(opened.document.workspace().method.descriptions.first().byLeaf.size(), 200);
        opened.choose({.labels = u"Wren,lark"_s});
        QCOMPARE(opened.document.workspace().findSet(u"mine"_s)->byLeaf.value(NodeKey(1)).value(0).text, u"tiny");
        opened.choose({.labels = u"owl,wren"_s});
        QCOMPARE(dump(opened.document.workspace()), edited);
    }

    void aSavedProjectMovesWithItsPhotosAndServesTheCommandLine()
    {
        const Scratch scratch;
        const QString photo = scratch.draw(u"old/a.png"_s, Qt::red);
        {
            OpenProject opened;
            opened.choose({.labels = u"owl,wren"_s});
            opened.describe(1, u"a red circle"_s);
            opened.document.setMethod({u"cupl"_s});
            opened.session.addPhotos({photo});
            QVERIFY(QSignalSpy(&opened.session, &Session::modelLoaded).wait());
            const QString unnamed = opened.document.path();
            valueOf(opened.document.saveAs(scratch.path(u"old/p.taxoscope"_s)));
            QVERIFY(!QFileInfo::exists(unnamed));
        }
        QVERIFY(QDir(scratch.path()).rename(u"old"_s, u"new"_s));
        QCOMPARE(QDir(scratch.path(u"new"_s)).entryList(QDir::Files), u"a.png p.taxoscope"_s.split(u' '));
        const OpenProject moved(scratch.path(u"new/p.taxoscope"_s));
        QCOMPARE(moved.session.photo(0).path, scratch.path(u"new/a.png"_s));
        const ProgramRun run = ProgramRun::of({u"identify"_s, scratch.path(u"new"_s), u"--format=json"_s, u"--crm"_s,
                                               u"--project"_s, moved.document.path()});
        QCOMPARE(run.json().at("settings").at("model").get<QString>(), tinyModel());
        VERIFY_CONTAINS(run.errors, u"cupl scores by name, for lack of descriptions: 1, such as “wren”");
    }

    void refusesWhatItCannotOpenAndChangesNothing()
    {
        const Scratch scratch;
        OpenProject first;
        first.choose({.labels = u"a"_s});
        OpenProject second;
        const QString own = second.document.path();
        VERIFY_CONTAINS(errorOf(second.document.open(first.document.path())), u"another window");
        VERIFY_CONTAINS(errorOf(second.document.saveAs(first.document.path())), u"another window");
        VERIFY_CONTAINS(errorOf(second.document.open(scratch.path(u"none.taxoscope"_s))), u"no project");
        const QString text = scratch.write(u"text.taxoscope"_s, QByteArray(2000, 'x'));
        VERIFY_CONTAINS(errorOf(second.document.open(text)), u"not a database");
        QCOMPARE(valueOf(readFile(text)), QByteArray(2000, 'x'));
        VERIFY_CONTAINS(errorOf(second.document.open(scratch.write(u"empty.taxoscope"_s, {}))),
                        u"not a Taxoscope project");
        const QString newer = scratch.copy(first.document.path(), u"newer.taxoscope"_s);
        QCOMPARE(querySqlite(newer, "PRAGMA user_version = 99"), u"");
        const QByteArray untouched = valueOf(readFile(newer));
        VERIFY_CONTAINS(errorOf(second.document.open(newer)), u"newer Taxoscope");
        QCOMPARE(valueOf(readFile(newer)), untouched);
        const QString damaged = scratch.copy(first.document.path(), u"damaged.taxoscope"_s);
        QCOMPARE(querySqlite(damaged, "UPDATE hierarchies SET keys = '[]'"), u"");
        VERIFY_CONTAINS(errorOf(second.document.open(damaged)), u"cannot be opened");
        QCOMPARE(second.document.path(), own);
        first.describe(1, u"written while another knocked"_s);
        QCOMPARE(dumpOfFile(first.document.path()), dump(first.document.workspace()));
    }

    void editsThatCannotBeStoredGoWithSaveAs()
    {
        const Scratch scratch;
        OpenProject opened;
        opened.choose({.labels = u"a"_s});
        opened.describe(1, u"before"_s);
        const QSignalSpy warnings(&opened.document, &Document::warned);
        QVERIFY(QDir(Document::dataFolder()).removeRecursively());
        opened.describe(1, u"after"_s);
        VERIFY_CONTAINS(warnings.value(0).value(0).toString(), u"cannot be stored");
        QVERIFY(!opened.document.create());
        valueOf(opened.document.saveAs(scratch.path(u"rescued.taxoscope"_s)));
        QCOMPARE(dumpOfFile(scratch.path(u"rescued.taxoscope"_s)), dump(opened.document.workspace()));
    }

    void worksWithoutAWritableDataFolder()
    {
        const Scratch scratch;
        const ScopedVariable home("XDG_DATA_HOME", scratch.write(u"a file"_s, "x"));
        OpenProject opened;
        opened.choose({.labels = u"a"_s});
        opened.describe(1, u"kept"_s);
        valueOf(opened.document.saveAs(scratch.path(u"p.taxoscope"_s)));
        VERIFY_CONTAINS(dumpOfFile(scratch.path(u"p.taxoscope"_s)), u"kept");
    }

private:
    EmptyCache m_cache;
    std::optional<EmptyHome> m_home;
};

QTEST_GUILESS_MAIN(TestDocument)
#include "tst_document.moc"
