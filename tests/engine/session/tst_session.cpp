#include "tests/support/testing.h"

#include "engine/hierarchy/hierarchysource.h"
#include "engine/session/session.h"

#include <QColor>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

void settle(Session &session)
{
    QSignalSpy changes(&session, &Session::activityChanged);
    while (session.activity().kind != Activity::Kind::Idle)
        QVERIFY(changes.wait(60'000));
}

void setLabels(Session &session, const QString &labels)
{
    session.setHierarchy(valueOf(HierarchySource{.labels = labels}.load()));
}

void setUp(Session &session, const QString &model = tinyModel(), const QString &labels = u"a,b,c"_s)
{
    session.setModel({model});
    setLabels(session, labels);
}

QString drawPhotos(const Scratch &scratch, int count)
{
    for (int index = 0; index < count; ++index)
        scratch.draw(u"photos/%1.png"_s.arg(100 + index), QColor::fromHsv(index * 360 / count, 255, 255));
    return scratch.path(u"photos"_s);
}

/// `count` texts for the first leaf.
MethodChoice describing(int count, int seed)
{
    DescriptionSet set{u"set"_s};
    for (int index = 0; index < count; ++index)
        set.byLeaf[NodeKey(1)].append({u"text %1"_s.arg(seed + index), ownGroup});
    return {.descriptions = {set}};
}

/// Each photo's best candidate with its probability in thousandths.
QMap<QString, std::pair<NodeId, int>> resultsOf(const Session &session)
{
    QMap<QString, std::pair<NodeId, int>> results;
    for (const Photo &photo : session.photos()) {
        if (photo.prediction) {
            const ScoredNode best = photo.prediction->candidates.front();
            results.insert(photo.path, {best.node, qRound(best.probability * 1000)});
        }
    }
    return results;
}

} // namespace

class TestSession : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBadFileShiftsNoResult()
    {
        const Scratch scratch;
        const QString folder = drawPhotos(scratch, 12);
        Session clean;
        setUp(clean);
        clean.openPhotos({folder});
        settle(clean);
        QCOMPARE(resultsOf(clean).size(), 12);

        scratch.write(u"photos/105-bad.jpg"_s, "not a photo");
        const EmptyCache fresh;
        Session session;
        setUp(session);
        session.openPhotos({folder});
        settle(session);
        QCOMPARE(resultsOf(session), resultsOf(clean));
        VERIFY_CONTAINS(session.photo(5).failure, u"not a picture");
    }

    void anotherHierarchyReadsNoPhotoAgain()
    {
        const Scratch scratch;
        Session session;
        setUp(session);
        session.openPhotos({drawPhotos(scratch, 3)});
        settle(session);
        QVERIFY(QDir(scratch.path(u"photos"_s)).removeRecursively());
        setLabels(session, u"only"_s);
        settle(session);
        QCOMPARE(resultsOf(session).values(), QList({std::pair(1, 1000), {1, 1000}, {1, 1000}}));
    }

    void aStoppedRunPublishesNothingUntilResumed()
    {
        const Scratch scratch;
        Session session;
        setUp(session);
        settle(session);
        session.addPhotos(findPhotos({drawPhotos(scratch, 20)}).paths());
        session.stop();
        QVERIFY(session.isPaused());
        QVERIFY(!QSignalSpy(&session, &Session::photosChanged).wait(300));
        session.resume();
        settle(session);
        QCOMPARE(resultsOf(session).size(), 20);
        QVERIFY(!session.isPaused());
    }

    void aFailureLosesNothing()
    {
        const Scratch scratch;
        Session session;
        const QSignalSpy failures(&session, &Session::failed);
        setUp(session, u"no such model"_s);
        session.openPhotos({drawPhotos(scratch, 2)});
        settle(session);
        QCOMPARE(failures.size(), 1);
        session.setModel({tinyModel()});
        settle(session);
        QCOMPARE(resultsOf(session).size(), 2);
    }

    void answersFromNamesWhileDescriptionsAreEncoded()
    {
        const Scratch scratch;
        Session names;
        setUp(names);
        names.openPhotos({drawPhotos(scratch, 1)});
        settle(names);

        Session session;
        session.setAnswersEarly(true);
        setUp(session);
        session.setMethod(describing(2000, 1000));
        session.openPhotos({scratch.path()});
        QVERIFY(QSignalSpy(&session, &Session::photosChanged).wait());
        QVERIFY(session.isProvisional());
        QCOMPARE(resultsOf(session), resultsOf(names));
        settle(session);
        QVERIFY(!session.isProvisional());
        QCOMPARE_NE(resultsOf(session), resultsOf(names));
    }

    void aMethodThatFailsLeavesNoAnswersOfAnother()
    {
        const Scratch scratch;
        Session session;
        setUp(session);
        session.openPhotos({drawPhotos(scratch, 2)});
        settle(session);
        session.setMethod({u"vcd"_s});
        settle(session);
        QVERIFY(resultsOf(session).isEmpty());
    }

    void anyOrderOfRequestsEndsInTheSameResults()
    {
        const Scratch scratch;
        const QString folder = drawPhotos(scratch, 30);
        const QStringList models{tinyModel(), testData(u"checkpoints/transformers-gelu"_s)};
        const QStringList labels{u"a,b,c"_s, u"bird,fish"_s};
        QRandomGenerator random(5);
        Session session;
        setUp(session);
        const std::vector<std::function<void()>> requests = {
            [&] { session.setModel({models.at(random.bounded(2)), {}, false}); },
            [&] { setLabels(session, labels.at(random.bounded(2))); },
            [&] { session.openPhotos({folder}); },
            [&] { session.openPhotos({u"%1/%2.png"_s.arg(folder).arg(100 + random.bounded(30))}); },
            [&] { session.setCurrentPhoto(random.bounded(-1, session.photoCount())); },
            [&] { session.setMethod(describing(random.bounded(3), random.bounded(100))); },
            [&] { session.stop(); },
            [&] { session.resume(); },
            [&] { session.clearPhotos(); },
        };
        for (int round = 0; round < 10; ++round) {
            for (int step = 0; step < 20; ++step) {
                requests.at(random.bounded(quint64{requests.size()}))();
                QTest::qWait(random.bounded(12));
            }
            session.resume();
            settle(session);

            Session direct;
            direct.setModel(session.model());
            direct.setHierarchy(session.hierarchy(), session.method());
            direct.openPhotos(resultsOf(session).keys());
            settle(direct);
            QCOMPARE(resultsOf(session).size(), session.photoCount());
            QCOMPARE(resultsOf(session), resultsOf(direct));
        }
    }

private:
    EmptyCache m_cache;
};

QTEST_GUILESS_MAIN(TestSession)
#include "tst_session.moc"
