#include "engine/base/worker.h"
#include "engine/embedding/lanes.h"

#include <QRandomGenerator>
#include <QTest>

#include <latch>
#include <numeric>
#include <thread>

using namespace Qt::StringLiterals;
using namespace taxoscope;

/// The queue that all background work goes through. Its data here are plain variables, so that ThreadSanitizer sees
/// any hand-over that is not ordered.
class TestJobs : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyTheLatestJobIsHeardFrom()
    {
        QRandomGenerator random(3);
        Worker worker;
        int latest = 0;
        int heard = 0;
        int finished = 0;
        for (int round = 1; round <= 300; ++round) {
            latest = round;
            worker.start(
                [&, input = std::vector(1000, round)](const Worker::Job &job) {
                    job.post([&, input] { heard += input.back() == latest ? 1 : -1000; });
                    return std::vector(1, std::reduce(input.begin(), input.end()));
                },
                [&](const std::vector<int> &sum) {
                    QCOMPARE(sum.front(), 1000 * latest);
                    ++finished;
                });
            if (const int choice = random.bounded(4); choice == 0) {
                worker.cancel();
                latest = 0;
            } else if (choice == 1) {
                QVERIFY(QTest::qWaitFor([&] { return !worker.isBusy(); }));
            }
            QCoreApplication::processEvents();
        }
        QCOMPARE_GT(finished, 50);
        QCOMPARE_GE(heard, finished);
    }

    void aWorkerWaitsForItsJobAndThenSaysNothing()
    {
        bool hasEnded = false;
        bool isHeard = false;
        std::latch started(1);
        {
            Worker worker;
            worker.start(
                [&](const Worker::Job &job) {
                    started.count_down();
                    while (!job.stop().stop_requested())
                        std::this_thread::yield();
                    job.post([&] { isHeard = true; });
                    return hasEnded = true;
                },
                [&](bool) { isHeard = true; });
            started.wait();
        }
        QCoreApplication::processEvents();
        QVERIFY(hasEnded && !isHeard);
    }

    void lanesDoEachItemOnceForManyCallers()
    {
        std::array<std::vector<int>, 3> visits;
        std::vector<std::jthread> callers;
        for (const Urgency urgency : {Urgency::Photos, Urgency::CurrentPhoto, Urgency::Texts}) {
            callers.emplace_back([urgency, &own = visits.at(std::to_underlying(urgency))] {
                own.resize(1001);
                std::ignore = runOnLanes(own.size(), 7, urgency, {}, [&](std::size_t first, std::size_t size) {
                    for (int &visit : std::span(own).subspan(first, size))
                        ++visit;
                    return Result<>();
                });
                own.push_back(std::reduce(own.begin(), own.end()));
            });
        }
        callers.clear();
        std::vector expected(1001, 1);
        expected.push_back(1001);
        for (const std::vector<int> &own : visits)
            QCOMPARE(own, expected);
    }

    void lanesEndEarlyOnAFailureOrAStop()
    {
        for (const bool fails : {true, false}) {
            std::stop_source source;
            std::vector<char> done(100'000);
            const Result<> outcome = runOnLanes(done.size(), 1, Urgency::Photos, source.get_token(),
                                                [&](std::size_t index, std::size_t) -> Result<> {
                                                    done[index] = 1;
                                                    if (index >= 50 && fails)
                                                        return failure(u"broken"_s);
                                                    if (index >= 50)
                                                        source.request_stop();
                                                    return {};
                                                });
            QCOMPARE(outcome.error_or(QString()), fails ? u"broken" : u"Stopped.");
            QCOMPARE_LT(std::ranges::count(done, 1), 1000);
        }
    }
};

QTEST_GUILESS_MAIN(TestJobs)
#include "tst_jobs.moc"
