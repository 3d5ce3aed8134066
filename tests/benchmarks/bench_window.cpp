#include "tests/support/driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// Links to the shared bird photos, so that a thousand cached embeddings serve for any number.
void linkPhotos(const Scratch &scratch, int copies)
{
    const FoundPhotos found = findPhotos({sharedData(u"photos/cub"_s)});
    for (const PhotoFile &photo : found.photos) {
        for (int copy = 0; copy < copies; ++copy)
            QFile::link(QFileInfo(photo.path).absoluteFilePath(),
                        scratch.path(u"%1 %2.jpg"_s.arg(photo.relativePath).arg(copy)));
    }
}

/// From the action until `isDone`, and the window has been painted.
qint64 millisecondsFor(Driver &driver, const std::function<void()> &act, const std::function<bool()> &isDone)
{
    QElapsedTimer timer;
    timer.start();
    act();
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    driver.window().repaint();
    return timer.elapsed();
}

void report(const char *what, QList<qint64> times)
{
    std::ranges::sort(times);
    qInfo("%s: median %lld ms, longest %lld ms", what, times.at(times.size() / 2), times.last());
}

} // namespace

/// Times what a user waits for in the window, with the default model.
class BenchWindow : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editADescription_data()
    {
        QTest::addColumn<QString>("hierarchy");
        QTest::newRow("birds-200") << u"birds-200"_s;
        QTest::newRow("wildlife") << u"wildlife"_s;
    }

    void editADescription()
    {
        const QFETCH(QString, hierarchy);
        const EmptyHome home;
        const Scratch scratch;
        linkPhotos(scratch, 10);
        Options options = tinyOptions({hierarchy}, ModelChoice().name);
        options.paths = {scratch.path()};
        Driver driver(options, Driver::Models::Unchecked);
        driver.settle();
        const Session &session = driver.window().session();
        QCOMPARE(session.photoCount(), 10'000);
        driver.selectClass(u"mallard"_s);
        driver.click(u"Add Description");
        Driver::type(
            u"a duck with a green head, number %1 "_s.arg(QRandomGenerator::global()->generate())); // never cached
        QTest::qWait(2000);

        QList<qint64> times;
        for (const QChar letter : u"and a white collar"_s.remove(u' ')) {
            const auto before = session.photo(9'999).scoredBy;
            times.append(millisecondsFor(
                driver, [&] { Driver::type(letter); },
                [&] {
                    return session.photo(9'999).scoredBy != before && session.activity().kind == Activity::Kind::Idle;
                }));
            QTest::qWait(100);
        }
        report("From a key to 10,000 photos scored and painted", times);
    }
};

QTEST_MAIN(BenchWindow)
#include "bench_window.moc"
