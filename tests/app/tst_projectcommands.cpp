#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "tests/support/openproject.h"
#include "tests/support/program.h"

#include <QColor>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

/// The subcommands, on a project of eight photos, all of them decided.
class TestProjectCommands : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (int index = 0; index < 8; ++index)
            m_scratch.draw(u"card/fox/%1.png"_s.arg(index), QColor::fromHsv(index * 40, 255, 255));
        OpenProject opened;
        opened.choose({.labels = u"fox,deer"_s});
        opened.document.setMethod(
            {.domain = u"woodland animal"_s, .answers = {.refuses = false, .looksCloser = false}});
        opened.open(m_card);
        for (int index = 1; index < 8; ++index)
            opened.decide(opened.session.photo(index).path, 1);
        opened.document.push({}, {.decisions = {{opened.session.photo(0).path, Decision::rejecting(Decision::blank)}}});
        valueOf(opened.document.saveAs(m_project));
    }

    void mergedShardsKeepTheDecidedPhotos()
    {
        const QString whole = m_scratch.path(u"whole.taxoscope"_s);
        QStringList merging{u"merge"_s, u"--output"_s, whole};
        for (const int shard : {1, 2, 3}) {
            merging.append(m_scratch.path(u"%1.taxoscope"_s.arg(shard)));
            QCOMPARE(run({u"identify"_s, m_card, u"--shard=%1/3"_s.arg(shard), u"--output"_s, merging.last()}).status,
                     0);
        }
        QCOMPARE(ProgramRun::of(merging).status, 0);
        const StoredProject merged = valueOf(StoredProject::read(whole));
        QCOMPARE(merged.contents.photos.size(), 8);
        QCOMPARE(merged.workspace.decisions.size(), 8);
    }

    void noOutputReplacesAProject()
    {
        const QByteArray before = valueOf(readFile(m_project));
        const QString output = u"--output="_s + m_project;
        for (const QStringList &arguments : {QStringList{u"evaluate"_s, m_card, output},

                                             {u"identify"_s, m_card, output},
                                             {u"questions"_s, output},
                                             {u"export"_s, m_card, u"--overwrite"_s, output}}) {
            QCOMPARE(run(arguments).status, 1);
            QCOMPARE(valueOf(readFile(m_project)), before);
        }
    }

    void aChartThatCannotBeWrittenIsRefusedBeforeTheRun()
    {
        for (const QString &path : {m_card + u"/fox/1.png"_s, m_card + u"-missing/chart.png"_s, m_card + u".jpg"_s}) {
            const ProgramRun refused = run({u"evaluate"_s, m_card, u"--chart=severity="_s + path});
            QCOMPARE(refused.status, 1);
            QCOMPARE(refused.output, u"");
        }
    }

    void questionsTakeItsSettings()
    {
        VERIFY_CONTAINS(run({u"questions"_s, u"--method=cupl"_s}).output, u"woodland animal");
    }

    void aPhotoDecidedAsNoClassIsSkippedByItself()
    {
        const Json json = run({u"evaluate"_s, m_card, u"--format=json"_s}).json();
        QCOMPARE(json.at("results").at(0).at("photos"), 7);
        QCOMPARE(json.at("skipped").size(), 1U);
        VERIFY_CONTAINS(textAt(json, "/skipped/0/file"), u"0.png");
    }

    void aDecisionOnAnEarlierPictureIsNoTruth()
    {
        const Scratch scratch;
        const QString photo = scratch.draw(u"card/deer/1.png"_s, Qt::red);
        const QString project = scratch.path(u"reused.taxoscope"_s);
        {
            OpenProject opened;
            opened.choose({.labels = u"fox,deer"_s});
            opened.open(photo);
            opened.decide(photo, 1);
            valueOf(opened.document.saveAs(project));
        }
        const auto isTakenFor = [&](const QString &label) {
            const QString table = scratch.write(u"said.csv"_s, u"file,label\n1.png,%1\n"_s.arg(label).toUtf8());
            const Json json = ProgramRun::of({u"evaluate"_s, scratch.path(u"card"_s), u"--project"_s, project,
                                              u"--predictions"_s, table, u"--format=json"_s})
                                  .json();
            return json.at("results").back().at("top1") == 100;
        };
        QVERIFY(isTakenFor(u"fox"_s));
        scratch.draw(u"card/deer/1.png"_s, Qt::blue);
        QVERIFY(isTakenFor(u"deer"_s));
    }

private:
    [[nodiscard]] ProgramRun run(const QStringList &arguments) const
    {
        return ProgramRun::of(arguments + QStringList{u"--project"_s, m_project});
    }

    EmptyHome m_home;
    Scratch m_scratch;
    QString m_card = m_scratch.path(u"card"_s);
    QString m_project = m_scratch.path(u"review.taxoscope"_s);
};

QTEST_GUILESS_MAIN(TestProjectCommands)
#include "tst_projectcommands.moc"
