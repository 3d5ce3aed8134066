#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/project/file/runtable.h"
#include "engine/project/file/schema.h"
#include "engine/project/study/pinboard.h"
#include "engine/project/study/study.h"
#include "engine/project/treeedits.h"
#include "engine/survey/review.h"
#include "tests/support/openproject.h"

#include <QColor>
#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>

#include <iostream>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// Identifies and edits until it is killed. It prints each decision before making it, and a dot once it is made.
int workUntilKilled(const QString &project, const QString &photos, quint32 seed)
{
    QRandomGenerator random(seed);
    std::cout << "ready" << std::endl; // NOLINT(performance-avoid-endl): it must flush
    OpenProject opened(project);
    opened.session.openPhotos({photos});
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (opened.session.photoCount() == 0)
            return;
        const QString path = opened.session.photo(random.bounded(opened.session.photoCount())).path;
        const NodeId node = random.bounded(1, 4);
        std::cout << qUtf8Printable(path) << '\t' << qUtf8Printable(opened.tree().node(node).name) << std::flush;
        opened.decide(path, node);
        std::cout << "\t.\n" << std::flush;
        if (random.bounded(4) == 0)
            opened.document.push({},
                                 {.descriptions = {{u"mine"_s, NodeKey(node), {QString::number(random.generate())}}}});
    });
    timer.start(1);
    return QCoreApplication::exec();
}

} // namespace

class TestDecisions : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void theyOutliveTheirClassAndFollowToOtherHierarchies()
    {
        const Scratch scratch;
        const QString photo = scratch.draw(u"a.png"_s, Qt::red);
        OpenProject opened;
        opened.choose({.labels = u"fox,deer,hare"_s});
        opened.open(scratch.path());
        opened.decide(photo, 2);
        opened.document.push({}, valueOf(treeedits::removing(opened.tree(), {2})));
        QCOMPARE(opened.decided(photo), u"deer");
        opened.document.push({}, valueOf(treeedits::adding(opened.tree(), rootNode, u"stoat\nDeer"_s)));
        QCOMPARE(opened.decided(photo), u"Deer");
        QCOMPARE(querySqlite(opened.document.path(), "SELECT node FROM decisions"),
                 QString::number(std::to_underlying(opened.document.workspace().decisions[photo].node)));
        opened.document.undoStack().undo();
        opened.document.undoStack().undo();
        QCOMPARE(opened.document.workspace().decisions[photo].node, opened.tree().keyOf(2));

        for (const QString &labels : {u"owl,wren"_s, u"deer,owl"_s}) {
            opened.choose({.labels = labels});
            opened.session.setModel({testData(u"checkpoints/openclip-gelu"_s)});
            QCOMPARE(opened.decided(photo), u"deer");
        }
        QCOMPARE(opened.document.workspace().decisions[photo].node, opened.tree().keyOf(1));
    }

    void theyMoveWithTheirPhotosAndStayBehindWhenACardIsUsedAgain()
    {
        const Scratch scratch;
        const QString first = scratch.draw(u"card/1.png"_s, Qt::red);
        const QString second = scratch.draw(u"card/2.png"_s, Qt::blue);
        const QString box = Cutout{second, {0.1, 0.1, 0.5, 0.5}}.path();
        QString project;
        {
            OpenProject opened;
            opened.choose({.labels = u"fox,deer,hare"_s});
            opened.open(scratch.path(u"card"_s));
            opened.session.addPhotos({box});
            opened.decide(first, 1);
            opened.decide(box, 2);
            project = opened.document.path();
            QTRY_COMPARE(querySqlite(project, "SELECT count(hash) FROM photos"), u"2");
        }
        const QString kept = scratch.path(u"archive/renamed.png"_s);
        const QString keptSecond = scratch.path(u"archive/2.png"_s);
        QVERIFY(QFile::rename(first, kept) && QFile::rename(second, keptSecond));
        scratch.draw(u"card/1.png"_s, Qt::green);
        {
            OpenProject opened(project);
            QSignalSpy warnings(&opened.document, &Document::warned);
            QVERIFY(warnings.wait());
            QCOMPARE(opened.decided(first), u"");
            opened.open(scratch.path(u"archive"_s));
            QTRY_COMPARE(opened.decided(kept), u"fox");
            QTRY_COMPARE(opened.session.indexOf(second), -1);
        }
        const OpenProject opened(project);
        QCOMPARE(opened.session.photoCount(), 4);
        QCOMPARE(opened.decided(kept), u"fox");
        QCOMPARE(opened.decided(QString(box).replace(second, keptSecond)), u"deer");
        QCOMPARE(opened.document.workspace().decisions.size(), 2);
    }

    void pinnedRunsAndUnreadableFilesFollowAMove()
    {
        const Scratch scratch;
        scratch.draw(u"old/fox/1.png"_s, Qt::red);
        scratch.write(u"old/fox/2.jpg"_s, "cut short");
        OpenProject opened;
        Study study(opened.document);
        Pinboard pinboard(study);
        opened.choose({.labels = u"fox,deer"_s});
        opened.open(scratch.path(u"old"_s));
        QTRY_VERIFY(study.isSettled());
        QTRY_VERIFY(!PhotoTable(opened.document.file()).fingerprintOf(opened.session.photo(0).path).hash.isEmpty());
        pinboard.pin(*study.live());
        QVERIFY(QDir().rename(scratch.path(u"old"_s), scratch.path(u"new"_s)));
        opened.open(scratch.path(u"new"_s));
        QTRY_COMPARE(pinboard.pins().first().run->paths, QStringList(scratch.path(u"new/fox/1.png"_s)));
        QCOMPARE(opened.session.photoCount(), 2);
    }

    void formatOneOpensWhole()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"old.taxoscope"_s);
        QCOMPARE(querySqlite(path, valueOf(readFile(testData(u"projects/format-1.sql"_s)))), u"");
        const auto [file, contents, workspaces, workspace] = valueOf(StoredProject::read(path));
        QCOMPARE(contents.photos, (QStringList{u"/survey/photos/blue/b.png"_s, u"/survey/photos/red/a.png"_s}));
        QCOMPARE(contents.labelByPath[contents.photos.last()], u"red");
        QCOMPARE(workspace.decisions[contents.photos.first()].name, u"blue");
        QCOMPARE(workspace.mappings[u"crimson"_s], workspace.hierarchy->keyOf(1));
        QCOMPARE(workspace.method.descriptions.first().byLeaf[NodeKey{1}].first().text, u"the colour of a ripe tomato");
        QCOMPARE(workspace.method.answers, AnswerChoice());
        QCOMPARE(valueOf(RunTable(*file).read(workspaces)).first().run->metrics.value(Metric::Top1), 50);
        QCOMPARE(querySqlite(path, "PRAGMA user_version"), u"2");
    }

    void formatTwoOpensWhole()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"old.taxoscope"_s);
        QCOMPARE(querySqlite(path, valueOf(readFile(testData(u"projects/format-2.sql"_s)))), u"");
        const auto [file, contents, workspaces, workspace] = valueOf(StoredProject::read(path));
        const QStringList &photos = contents.photos;
        QCOMPARE(photos.size(), 4);
        QCOMPARE(photos[3], u"/survey/north/1.png#xywh=percent:10.00,20.00,30.00,40.00");
        QCOMPARE(contents.cleared, photos.mid(2, 1));
        QCOMPARE(contents.labelByPath[photos[0]], u"north");
        QCOMPARE(PhotoTable(*file).pathsWith(PhotoTable(*file).fingerprintOf(photos[1]).hash), photos.mid(1, 1));
        QCOMPARE(workspace.decisions[photos[3]].name, u"deer");
        QCOMPARE(workspace.decisions[photos[2]].node, Decision::blank);
        QCOMPARE(workspace.organisms, (QHash<QString, qint64>{{photos[0], 1}, {photos[1], 1}}));
        QCOMPARE(workspace.deployments,
                 (Deployments{{u"north"_s, u"Mill stream"_s, Coordinates{51.5, 4.75}, {}, {}, -3600, 7200}}));
        QCOMPARE(workspace.mappings[u"north"_s], workspace.hierarchy->keyOf(3));
        QCOMPARE(workspace.method.descriptions.first().byLeaf[NodeKey{1}].first().text, u"a bushy tail");
    }

    void everyFormatHasAFileToTest()
    {
        QCOMPARE(QDir(testData(u"projects"_s)).entryList({u"format-*.sql"_s}).size(), projectSchemaSteps().size());
    }

    void aHundredKillsLoseNothing()
    {
        const Scratch scratch;
        for (int index = 0; index < 150; ++index)
            scratch.draw(u"photos/%1.png"_s.arg(index), QColor::fromHsv(index * 2, 255, 255));
        const QString project = scratch.path(u"killed.taxoscope"_s);
        {
            OpenProject opened;
            opened.choose({.labels = u"fox,deer,hare"_s});
            valueOf(opened.document.saveAs(project));
        }
        const EmptyCache cache;
        QRandomGenerator random(11);
        QHash<QString, QString> made;
        int count = 0;
        for (int round = 0; round < 100; ++round) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {u"--work"_s, project, scratch.path(u"photos"_s), QString::number(round)});
            QVERIFY(child.waitForReadyRead());
            QThread::msleep(random.bounded(250U));
            QCOMPARE(child.state(), QProcess::Running);
            child.kill();
            QVERIFY(child.waitForFinished() && child.exitStatus() == QProcess::CrashExit);
            QStringList inFlight;
            for (const QString &line :
                 QString::fromUtf8(child.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
                if (const QStringList cells = line.split(u'\t'); cells.size() < 3)
                    inFlight = cells;
                else
                    count += made.insert(cells[0], cells[1]) == made.end() ? 0 : 1;
            }
            const Workspace workspace = valueOf(StoredProject::open(project, ProjectFile::Access::Write)).workspace;
            if (inFlight.size() == 2 && workspace.decisions[inFlight[0]].name == inFlight[1])
                made.insert(inFlight[0], inFlight[1]);
            QCOMPARE(workspace.decisions.size(), made.size());
            for (const auto &[path, name] : made.asKeyValueRange())
                QCOMPARE(workspace.decisions[path].name, name);
            QCOMPARE(querySqlite(project, "PRAGMA integrity_check"), u"ok");
        }
        qInfo() << count << "decisions";
        QCOMPARE_GT(count, 100);
    }

private:
    std::optional<EmptyHome> m_home;
};

int main(int argc, char **argv) // NOLINT(bugprone-exception-escape): a worker that throws must die
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--work")
        return workUntilKilled(arguments[2], arguments[3], arguments[4].toUInt());
    TestDecisions test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_decisions.moc"
