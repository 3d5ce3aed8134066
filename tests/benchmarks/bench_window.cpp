#include "tests/support/driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>

#include <ranges>
#include <sys/resource.h>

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

void writeProject(const QString &path, const FoundPhotos &found)
{
    const HierarchySource source{u"birds-200"_s};
    Workspace workspace = Workspace::of(source, valueOf(source.load()));
    workspace.id = 1;
    const LeafMatcher matcher = workspace.matcher();
    const auto file = ProjectFile::create(path);
    PhotoTable table(*file);
    for (const auto &[place, photo] : std::views::enumerate(found.photos)) {
        table.add(photo.path, place);
        table.setLabel(photo.path, photo.subfolder());
        if (place % 10 == 0)
            workspace.decisions.insert(
                photo.path, Decision::of(workspace.hierarchy->node(leafForLabel(photo.subfolder(), matcher))));
    }
    WorkspaceTable(*file).add(workspace);
    file->setCurrentWorkspace(workspace.id);
    valueOf(file->commit());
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
    void usualWaits_data()
    {
        QTest::addColumn<QString>("hierarchy");
        QTest::addColumn<int>("thousands");
        QTest::newRow("1,000 photos") << u"birds-200"_s << 1;
        QTest::newRow("10,000 photos") << u"birds-200"_s << 10;
        QTest::newRow("10,000 photos, wildlife") << u"wildlife"_s << 10;
    }

    void usualWaits()
    {
        const QFETCH(QString, hierarchy);
        const QFETCH(int, thousands);
        const EmptyHome home;
        const Scratch scratch;
        linkPhotos(scratch, thousands);
        const int last = (thousands * 1000) - 1;
        Driver driver(tinyOptions({hierarchy}, ModelChoice().name), Driver::Models::Unchecked);
        driver.settle();
        Document &document = driver.window().document();
        const Session &session = document.session();
        const auto isIdle = [&] { return session.activity().kind == Activity::Kind::Idle; };
        const auto time = [&](const char *what, const std::function<void()> &act, const std::function<bool()> &isDone) {
            report(what, {millisecondsFor(driver, act, isDone)});
        };
        const auto dropAll = [&] { driver.drop(scratch.path()); };
        time("From a drop to the first cached answer", dropAll, [&] { return session.currentPrediction(); });
        driver.settle();
        driver.press(Qt::Key_W, Qt::ControlModifier);
        time("A cached folder", dropAll, [&] { return session.photoCount() > last && isIdle(); });
        driver.selectClass(u"mallard"_s);
        driver.click(u"Add Description");
        Driver::type(
            u"a duck with a green head, number %1 "_s.arg(QRandomGenerator::global()->generate())); // never cached
        QTest::qWait(2000);

        QList<qint64> times;
        for (const QChar letter : u"and a white collar"_s.remove(u' ')) {
            const auto before = session.photo(last).scoredBy;
            times.append(millisecondsFor(
                driver, [&] { Driver::type(letter); },
                [&] { return session.photo(last).scoredBy != before && isIdle(); }));
            QTest::qWait(100);
        }
        report("A key of a description, until all are scored", times);

        Driver::type(u"\r"_s);
        driver.selectClass(u"mallard"_s);
        driver.named<QAbstractItemView>(u"Hierarchy")->setFocus();
        const auto before = session.photo(last).scoredBy;
        time(
            "Switching a class off", [&] { driver.press(Qt::Key_T, Qt::ControlModifier); },
            [&] { return session.photo(last).scoredBy != before && isIdle(); });
        time(
            "Evaluation",
            [&] {
                driver.window().exploration().study().refresh();
                driver.showTab(u"Mistakes");
            },
            [&] { return driver.window().exploration().study().isSettled(); });
        const Scratch outputs;
        driver.trigger(u"Export Results…");
        time(
            "Export",
            [&] {
                Driver::answerFileDialog(outputs.path(u"photos.csv"_s));
                driver.click(u"Export");
            },
            [&] { return driver.label(u"exportStatus"_s).startsWith(u"Written"); });
        driver.click(u"Close");
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QString rows = u"order,family,species\n"_s;
        for (int row = 0; row <= last; ++row)
            rows += u"order %1,family %2,species %3\n"_s.arg(row / 1000).arg(row / 30).arg(row);
        const QString table = outputs.write(u"table.csv"_s, rows.toUtf8());
        time(
            "Importing as many species", [&] { document.chooseHierarchy({table}); },
            [&] { return std::ssize(session.hierarchy()->leaves()) == last + 1; });
    }

    /// One photo in ten is decided.
    void openALargeProject()
    {
        const EmptyHome home;
        const Scratch scratch;
        linkPhotos(scratch, 200);
        const QString path = scratch.path(u"large.taxoscope"_s);
        writeProject(path, findPhotos({scratch.path()}));
        Options options;
        options.paths = {path};
        QElapsedTimer timer;
        timer.start();
        Driver driver(options, Driver::Models::Unchecked);
        driver.window().repaint();
        report("Opening 200,000 photos", {timer.elapsed()});
        const Session &session = driver.window().session();
        QCOMPARE(session.photoCount(), 200'000);
        QList<qint64> pauses;
        while (session.activity().kind != Activity::Kind::Idle)
            pauses.append(millisecondsFor(driver, [] { QTest::qWait(1); }, [] { return true; }));
        report("Until all have their answers", {timer.elapsed()});
        report("A turn of the window meanwhile", pauses);

        const auto time = [&](const char *what, const std::function<void()> &act) {
            QList<qint64> times;
            for (int round = 0; round < 9; ++round) {
                times.append(millisecondsFor(
                    driver,
                    [&] {
                        act();
                        QApplication::processEvents();
                    },
                    [] { return true; }));
                QTest::qWait(300);
            }
            report(what, times);
        };
        time("A decision", [&] { driver.press(Qt::Key_1); });
        driver.choose(u"Order", u"Least certain"_s);
        time("Sorting by certainty", [&] { driver.press(Qt::Key_F5); });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        qInfo("Peak memory: %ld MB", usage.ru_maxrss / 1000);
    }

    void openAllOfEbird()
    {
        const EmptyHome home;
        Driver driver(tinyOptions(), Driver::Models::Unchecked);
        driver.settle();
        const Session &session = driver.window().session();
        const auto open = [&] {
            driver.window().document().chooseHierarchy({sharedData(u"taxonomies/eBird_taxonomy_v2024.csv"_s)});
        };
        report("Opening eBird",
               {millisecondsFor(driver, open, [&] { return session.hierarchy()->leaves().size() > 11'000; })});
        QList<qint64> times;
        driver.press(Qt::Key_F, Qt::ControlModifier);
        for (const QChar letter : u"antbird"_s) {
            times.append(millisecondsFor(driver, [&] { Driver::type(letter); }, [] { return true; }));
            times.append(millisecondsFor(driver, [&] { QTest::qWait(200); }, [] { return true; }) - 200);
        }
        report("A key of a search in it", times);
    }

    /// The photos are dealt out over ImageNet's classes, so nearly all are mistakes.
    void exploreMistakes()
    {
        const EmptyHome home;
        const Scratch scratch;
        Options options = tinyOptions({sharedData(u"published/trees/imagenet.json"_s)}, ModelChoice().name);
        const HierarchyPtr tree = valueOf(options.hierarchy.load());
        const QStringList photos = findPhotos({sharedData(u"photos/cub"_s)}).paths();
        const LeafMatcher matcher(tree);
        QStringList names;
        for (const NodeId leaf : tree->leaves()) {
            if (leafForLabel(tree->node(leaf).name, matcher) == leaf)
                names.append(tree->node(leaf).name);
        }
        for (int index = 0; index < 25'000; ++index)
            QFile::link(QFileInfo(photos[index % photos.size()]).absoluteFilePath(),
                        scratch.path(u"%1/%2.jpg"_s.arg(names[index % names.size()]).arg(index)));
        options.paths = {scratch.path()};
        Driver driver(options, Driver::Models::Unchecked);
        Exploration &exploration = driver.window().exploration();
        for (const bool minimizesRisk : {true, false}) {
            driver.settle();
            driver.window().document().setMethod({.minimizesRisk = minimizesRisk});
            QTRY_VERIFY_WITH_TIMEOUT(exploration.study().isSettled(), patience);
            exploration.pinboard().pin(*exploration.study().live());
        }
        QCOMPARE(exploration.shown()->metrics.photos, 25'000);
        driver.showTab(u"Mistakes");
        const auto time = [&](const QString &what, const std::function<void(int)> &act) {
            QList<qint64> times;
            for (int round = 0; round < 9; ++round) {
                QTest::qWait(200);
                times.append(millisecondsFor(driver, std::bind_front(act, round), [] { return true; }));
            }
            report(qPrintable(what), times);
        };
        time(u"A filter, from a bar"_s,
             [&](int round) { driver.clickMark(u"Severity", u"distance %1:"_s.arg(13 - (round % 2 * 4))); });
        time(u"A filter, from a node"_s, [&](int round) {
            exploration.selection().browse(tree->node(rootNode).children.at(static_cast<std::size_t>(round % 3)));
        });
        exploration.selection().browse(noNode);
        for (const QString &chart : {u"Severity"_s, u"Pairs"_s, u"Groups"_s, u"Confusion"_s}) {
            driver.showTab(chart);
            time(u"Another pinned run, with "_s + chart,
                 [&](int round) { exploration.show(exploration.pinboard().pins().at(round % 2).id); });
        }
        driver.click(u"Expand All");
        time(u"Another pinned run, with the whole matrix"_s,
             [&](int round) { exploration.show(exploration.pinboard().pins().at(1 - (round % 2)).id); });
    }
};

QTEST_MAIN(BenchWindow)
#include "bench_window.moc"
