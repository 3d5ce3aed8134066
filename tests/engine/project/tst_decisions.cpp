#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/project/document.h"
#include "engine/project/schema.h"
#include "engine/project/treeedits.h"
#include "engine/session/session.h"
#include "engine/survey/record.h"
#include "engine/survey/review.h"

#include <QColor>
#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <sqlite3.h>

#include <iostream>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

struct Opened
{
    explicit Opened(const QString &path = {})
    {
        session.setModel({tinyModel()});
        valueOf(path.isEmpty() ? document.create() : document.open(path));
        if (path.isEmpty())
            choose(u"fox,deer,hare"_s);
    }

    void choose(const QString &labels)
    {
        QSignalSpy changes(&document, &Document::workspaceChanged);
        document.chooseHierarchy({.labels = labels});
        QVERIFY(changes.wait());
    }

    void open(const QString &folder)
    {
        session.openPhotos({folder});
        QTRY_COMPARE(session.activity().kind, Activity::Kind::Idle);
    }

    void decide(const QString &path, NodeId node)
    {
        document.push({}, review::deciding(session.list(), {session.indexOf(path)}, Decision::of(tree().node(node))));
    }

    [[nodiscard]] const Hierarchy &tree() const { return *document.workspace().hierarchy; }

    /// Empty unless a person has decided.
    [[nodiscard]] QString decided(const QString &path) const
    {
        const int index = session.indexOf(path);
        const Record record = index < 0 ? Record() : Record::of(session.photo(index), document.workspace());
        return record.decision ? record.taxon().name : QString();
    }

    Session session;
    Document document{session};
};

QString query(const QString &path, const QByteArray &sql)
{
    sqlite3 *database = nullptr;
    sqlite3_open(qUtf8Printable(path), &database);
    QString first;
    const auto take = [](void *text, int, char **values, char **) {
        *static_cast<QString *>(text) = QString::fromUtf8(values[0]);
        return 0;
    };
    const int code = sqlite3_exec(database, sql.constData(), take, &first, nullptr);
    sqlite3_close(database);
    return code == SQLITE_OK ? first : QString::fromUtf8(sqlite3_errstr(code));
}

/// Identifies and edits until it is killed. It prints each decision before making it, and a dot once it is made.
int workUntilKilled(const QString &project, const QString &photos, quint32 seed)
{
    QRandomGenerator random(seed);
    std::cout << "ready" << std::endl; // NOLINT(performance-avoid-endl): it must flush
    Opened opened(project);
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
        Opened opened;
        opened.open(scratch.path());
        opened.decide(photo, 2);
        opened.document.push({}, valueOf(treeedits::removing(opened.tree(), {2})));
        QCOMPARE(opened.decided(photo), u"deer");
        opened.document.push({}, valueOf(treeedits::adding(opened.tree(), rootNode, u"stoat\nDeer"_s)));
        QCOMPARE(opened.decided(photo), u"Deer");
        QCOMPARE(query(opened.document.path(), "SELECT node FROM decisions"),
                 QString::number(std::to_underlying(opened.document.workspace().decisions[photo].node)));
        opened.document.undoStack().undo();
        opened.document.undoStack().undo();
        QCOMPARE(opened.document.workspace().decisions[photo].node, opened.tree().keyOf(2));

        for (const QString &labels : {u"owl,wren"_s, u"deer,owl"_s}) {
            opened.choose(labels);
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
            Opened opened;
            opened.open(scratch.path(u"card"_s));
            opened.session.addPhotos({box});
            opened.decide(first, 1);
            opened.decide(box, 2);
            project = opened.document.path();
            QTRY_COMPARE(query(project, "SELECT count(hash) FROM photos"), u"2");
        }
        const QString kept = scratch.path(u"archive/renamed.png"_s);
        const QString keptSecond = scratch.path(u"archive/2.png"_s);
        QVERIFY(QFile::rename(first, kept) && QFile::rename(second, keptSecond));
        scratch.draw(u"card/1.png"_s, Qt::green);
        {
            Opened opened(project);
            QSignalSpy warnings(&opened.document, &Document::warned);
            QVERIFY(warnings.wait());
            QCOMPARE(opened.decided(first), u"");
            opened.open(scratch.path(u"archive"_s));
            QTRY_COMPARE(opened.decided(kept), u"fox");
            QTRY_COMPARE(opened.session.indexOf(second), -1);
        }
        const Opened opened(project);
        QCOMPARE(opened.session.photoCount(), 4);
        QCOMPARE(opened.decided(kept), u"fox");
        QCOMPARE(opened.decided(QString(box).replace(second, keptSecond)), u"deer");
        QCOMPARE(opened.document.workspace().decisions.size(), 2);
    }

    void formatOneOpensWhole()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"old.taxoscope"_s);
        QCOMPARE(query(path, valueOf(readFile(testData(u"projects/format-1.sql"_s)))), u"");
        const auto file = valueOf(ProjectFile::open(path, ProjectFile::Access::Read));
        const ProjectFile::Contents contents = valueOf(file->readContents());
        QCOMPARE(contents.photos, (QStringList{u"/survey/photos/blue/b.png"_s, u"/survey/photos/red/a.png"_s}));
        QCOMPARE(contents.labelByPath[contents.photos.last()], u"red");
        const Workspace workspace = valueOf(file->readCurrentWorkspace(contents));
        QCOMPARE(workspace.decisions[contents.photos.first()].name, u"blue");
        QCOMPARE(workspace.mappings[u"crimson"_s], workspace.hierarchy->keyOf(1));
        QCOMPARE(workspace.method.descriptions.first().byLeaf[NodeKey{1}].first().text, u"the colour of a ripe tomato");
        QCOMPARE(workspace.method.answers, AnswerChoice());
        QCOMPARE(valueOf(file->readRuns()).first().run->metrics.value(Metric::Top1), 50);
        QCOMPARE(query(path, "PRAGMA user_version"), u"2");
    }

    void formatTwoOpensWhole()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"old.taxoscope"_s);
        QCOMPARE(query(path, valueOf(readFile(testData(u"projects/format-2.sql"_s)))), u"");
        const auto file = valueOf(ProjectFile::open(path, ProjectFile::Access::Read));
        const ProjectFile::Contents contents = valueOf(file->readContents());
        const QStringList &photos = contents.photos;
        QCOMPARE(photos.size(), 4);
        QCOMPARE(photos[3], u"/survey/north/1.png#xywh=percent:10.00,20.00,30.00,40.00");
        QCOMPARE(contents.cleared, photos.mid(2, 1));
        QCOMPARE(contents.labelByPath[photos[0]], u"north");
        QCOMPARE(PhotoTable(*file).pathsWith(PhotoTable(*file).fingerprintOf(photos[1]).hash), photos.mid(1, 1));
        const Workspace workspace = valueOf(file->readCurrentWorkspace(contents));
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
        valueOf(Opened().document.saveAs(project));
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
            const auto file = valueOf(ProjectFile::open(project, ProjectFile::Access::Write));
            const Workspace workspace = valueOf(file->readCurrentWorkspace(valueOf(file->readContents())));
            if (inFlight.size() == 2 && workspace.decisions[inFlight[0]].name == inFlight[1])
                made.insert(inFlight[0], inFlight[1]);
            QCOMPARE(workspace.decisions.size(), made.size());
            for (const auto &[path, name] : made.asKeyValueRange())
                QCOMPARE(workspace.decisions[path].name, name);
            QCOMPARE(query(project, "PRAGMA integrity_check"), u"ok");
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
