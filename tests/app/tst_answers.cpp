#include "tests/support/testing.h"

#include "engine/image/photofinder.h"
#include "tests/support/program.h"

#include <QDir>
#include <QPainter>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

#include <ranges>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

QString trap(const QString &path = {})
{
    return sharedData(u"photos/camera-trap/"_s + path);
}

QStringList withPublishedTree(const QStringList &arguments)
{
    return arguments
        + QStringList{u"--format=json"_s, u"--hierarchy="_s + sharedData(u"published/trees/cub-200.json"_s),
                      u"--aliases="_s + sharedData(u"names/folder-aliases.csv"_s)};
}

Json evaluateBirds(const QStringList &options, const QString &folder = sharedData(u"photos/cub"_s))
{
    return ProgramRun::of(withPublishedTree(QStringList{u"evaluate"_s, folder} + options)).json().at("results").at(0);
}

Json identifyTrap(const QStringList &arguments)
{
    return ProgramRun::of(QStringList{u"identify"_s, u"--hierarchy=camera-trap"_s, u"--format=json"_s} + arguments)
        .json()
        .at("photos");
}

QString answerOf(const Json &photo)
{
    return textAt(photo, photo.at("answer").is_null() ? "/finding" : "/answer/name");
}

/// Links to the classes of a folder whose places pass the test.
QString linkClasses(const Scratch &scratch, const QString &name, const QString &from,
                    const std::function<bool(qsizetype)> &isWanted)
{
    const QFileInfoList classes = QDir(sharedData(from)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    for (const auto &[place, folder] : std::views::enumerate(classes)) {
        if (isWanted(place))
            QFile::link(folder.absoluteFilePath(), scratch.path(name + u'/' + folder.fileName()));
    }
    return scratch.path(name);
}

/// How many points of top-1 the examples add.
double untaughtAccuracyOn(const QString &photos)
{
    return evaluateBirds({}, photos).at("top1").get<double>();
}

double gainOn(const QString &photos, const QString &examples, std::optional<double> untaught = {})
{
    const double gain = evaluateBirds({u"--examples="_s + examples}, photos).at("top1").get<double>()
        - (untaught ? *untaught : untaughtAccuracyOn(photos));
    qInfo() << photos.section(u'/', -1) << gain;
    return gain;
}

QImage pasted(const QString &subject, const QString &blank, QPointF place)
{
    QImage frame = QImage(blank).convertToFormat(QImage::Format_RGB32);
    const QImage whole(subject);
    const QImage small = whole.scaled(whole.size() / 4, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&frame).drawImage(
        QPointF(place.x() * (frame.width() - small.width()), place.y() * (frame.height() - small.height())), small);
    return frame;
}

void writeVideo(const QString &path, const QStringList &photos, const char *codec)
{
    const cv::Size size(640, 480);
    cv::VideoWriter video(path.toStdString(), cv::CAP_FFMPEG,
                          cv::VideoWriter::fourcc(codec[0], codec[1], codec[2], codec[3]), 10, size);
    for (const QString &photo : photos) {
        cv::Mat frame;
        cv::resize(cv::imread(photo.toStdString()), frame, size, 0, 0, cv::INTER_AREA);
        for (int repeat = 0; repeat < 10; ++repeat)
            video.write(frame);
    }
}

} // namespace

/// With the default model and the user's own cache, since these photos take minutes.
class TestAnswers : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_SHARED_DATA(); }

    void answersMeetTheirTarget()
    {
        const Json usual = evaluateBirds({}).at("answers");
        qInfo().noquote() << usual.dump();
        QCOMPARE_GE(usual.at("right").get<double>(), 95);
        QCOMPARE_GE(usual.at("leaves").get<double>(), 50);
        QCOMPARE_LE(usual.at("none").get<double>(), 3);
        for (const int target : {90, 98}) {
            const Json answers = evaluateBirds({u"--target-accuracy=%1"_s.arg(target)}).at("answers");
            QCOMPARE_LE(std::abs(answers.at("right").get<double>() - target), 1.5);
        }
    }

    void foodAndFlowersAreNoneOfTheBirds()
    {
        for (const QString &folder : {u"photos/food"_s, u"photos/flowers"_s}) {
            const Json photos =
                ProgramRun::of(withPublishedTree({u"identify"_s, sharedData(folder)})).json().at("photos");
            const auto refused =
                std::ranges::count_if(photos, [](const Json &photo) { return photo.at("answer").is_null(); });
            qInfo() << folder << refused << "of" << photos.size();
            QCOMPARE_GE(100 * refused, 95 * std::ssize(photos));
        }
    }

    void wideLabelsRefuseNothingThatTheyHold()
    {
        const Json photos = ProgramRun::of({u"identify"_s, sharedData(u"photos/cub"_s), u"--labels=animal,plant,food"_s,
                                            u"--format=json"_s})
                                .json()
                                .at("photos");
        QCOMPARE_LE(std::ranges::count_if(photos, [](const Json &photo) { return photo.at("answer").is_null(); }), 10);
    }

    void examplesOfAllClassesMakeBetterMistakes()
    {
        const Json result = evaluateBirds({u"--examples="_s + sharedData(u"photos/cub-examples"_s)});
        qInfo().noquote() << result.at("top1").dump() << result.at("hd1").dump() << result.at("answers").dump();
        QCOMPARE_LE(result.at("hd1").get<double>(), 0.255);
        QCOMPARE_GE(result.at("answers").at("right").get<double>(), 95);
    }

    void untaughtClassesHardlySuffer()
    {
        for (const int parity : {0, 1}) {
            const Scratch scratch;
            const auto isTaught = [&](qsizetype place) { return place % 2 == parity; };
            QCOMPARE_GE(gainOn(linkClasses(scratch, u"untaught"_s, u"photos/cub"_s, std::not_fn(isTaught)),
                               linkClasses(scratch, u"examples"_s, u"photos/cub-examples"_s, isTaught)),
                        -3.001);
        }
    }

    /// Ten classes have only fifty photos, and some tens are nearly all right already, so this takes the mean of
    /// all.
    void aFewTaughtClassesGain()
    {
        double ofTaught = 0;
        double ofAll = 0;
        constexpr int sets = 20;
        const double untaught = untaughtAccuracyOn(sharedData(u"photos/cub"_s));
        for (int first = 0; first < sets; ++first) {
            const Scratch scratch;
            const auto isTaught = [&](qsizetype place) { return place % sets == first; };
            const QString examples = linkClasses(scratch, u"examples"_s, u"photos/cub-examples"_s, isTaught);
            ofTaught += gainOn(linkClasses(scratch, u"taught"_s, u"photos/cub"_s, isTaught), examples) / sets;
            ofAll += gainOn(sharedData(u"photos/cub"_s), examples, untaught) / sets;
        }
        QCOMPARE_GE(ofTaught, 5);
        QCOMPARE_GE(ofAll, -0.3);
    }

    void noAnimalIsCalledBlank()
    {
        const Scratch scratch;
        const QStringList blanks = findPhotos({trap(u"blank"_s)}).paths();
        const QList<QPointF> places{{0.5, 0.5}, {0.1, 0.85}, {0.8, 0.2}};
        int count = 0;
        for (const QString &kind :
             u"Ardea african_elephants american_black_bear domestic_cattle domestic_dog human ocelot"_s.split(u' ')) {
            ++count;
            for (const auto &[place, blank] : std::views::enumerate(blanks))
                QVERIFY(pasted(findPhotos({trap(kind)}).paths().first(), blank, places[(place + count) % 3])
                            .save(scratch.path(u"%1 %2.jpg"_s.arg(kind).arg(place)), nullptr, 92));
        }
        int rightlyBlank = 0;
        for (const Json &photo : identifyTrap({trap(), scratch.path()})) {
            const QString file = photo.at("file").get<QString>();
            qInfo().noquote() << file.section(u'/', -1) << answerOf(photo);
            if (blanks.contains(file))
                rightlyBlank += answerOf(photo) == u"blank" ? 1 : 0;
            else
                QVERIFY2(!photo.at("answer").is_null(), qPrintable(file));
            if (file.endsWith(u"/human.jpg"))
                QCOMPARE(answerOf(photo), u"person");
        }
        QCOMPARE_GE(rightlyBlank, 2);
    }

    void aClassForEmptyFramesTakesOnlyThose()
    {
        const Json photos = ProgramRun::of({u"identify"_s, trap(u"blank/blank.jpg"_s), trap(u"human"_s),
                                            u"--labels=empty,deer,person"_s, u"--format=json"_s})
                                .json()
                                .at("photos");
        QCOMPARE(answerOf(photos.at(0)), u"empty");
        QCOMPARE(answerOf(photos.at(1)), u"person");
    }

    void aBurstHasOneAnswer()
    {
        const Json together = identifyTrap({trap(u"Ardea"_s)});
        for (const Json &photo : together) {
            QCOMPARE(photo.at("combined").get<int>(), 6);
            QCOMPARE(photo.at("answer"), together.at(0).at("answer"));
        }
        const Json apart = identifyTrap({trap(u"Ardea"_s), u"--no-bursts"_s});
        QCOMPARE_NE(apart.at(0).at("answer"), apart.at(1).at("answer"));
    }

    void capsAndChecklistsNarrowTheAnswer()
    {
        const Scratch scratch;
        const QString ocelot = trap(u"ocelot"_s);
        QCOMPARE(answerOf(identifyTrap({ocelot}).at(0)), u"Felidae");
        const Json capped = identifyTrap({ocelot, u"--cap=Carnivora"_s}).at(0);
        QCOMPARE(answerOf(capped), u"Carnivora");
        QCOMPARE(textAt(capped, "/candidates/0/name"), u"ocelot");

        const QString checklist =
            u"--checklist="_s + scratch.write(u"europe.txt"_s, "Ardea cinerea\nFelis silvestris\nred fox\nLynx lynx\n");
        const Json photos = identifyTrap({trap(u"Ardea"_s), trap(u"vehicle"_s), checklist});
        QCOMPARE(textAt(photos.at(0), "/candidates/0/name"), u"grey heron");
        QCOMPARE(answerOf(photos.back()), u"vehicle");
        const Json stray = ProgramRun::of({u"identify"_s, ocelot, checklist, u"--format=json"_s}).json();
        QCOMPARE(textAt(stray, "/photos/0/offChecklist/name"), u"ocelot");
        VERIFY_CONTAINS(ProgramRun::of({u"identify"_s, ocelot, u"--cap=Felids"_s}).errors, u"no group “Felids”");
    }

    void eachBoxOfADetectorIsIdentified()
    {
        const Scratch scratch;
        QImage pair(1600, 600, QImage::Format_RGB32);
        QPainter(&pair).drawImage(QRect(0, 0, 800, 600), QImage(trap(u"ocelot/ocelot.jpg"_s)));
        QPainter(&pair).drawImage(QRect(800, 0, 800, 600), QImage(trap(u"african_elephants/african_elephants.jpg"_s)));
        QVERIFY(pair.save(scratch.path(u"card/site/pair.png"_s)));
        const QString detections =
            scratch.write(u"md.json"_s, R"({"images": [{"file": "D:\\site\\pair.png", "detections": [
            {"category": "1", "conf": 0.01, "bbox": [0.3, 0.1, 0.1, 0.1]},
            {"category": "1", "conf": 0.8, "bbox": [0.77, 0.4, 0.23, 0.2]},
            {"category": "1", "conf": 0.9, "bbox": [0.02, 0.55, 0.26, 0.3]}]}]})");
        const Json photos = identifyTrap({scratch.path(u"card"_s), u"--detections="_s + detections});
        QCOMPARE(photos.size(), 1U);
        const Json &boxes = photos.at(0).at("boxes");
        QCOMPARE(boxes.size(), 2U);
        QCOMPARE(textAt(boxes, "/0/candidates/0/name"), u"ocelot");
        VERIFY_CONTAINS(textAt(boxes, "/1/candidates/0/name"), u"elephant");
        QCOMPARE(identifyTrap({scratch.path(u"card"_s), u"--box=0.02,0.55,0.26,0.3"_s}).at(0).at("answer"),
                 boxes.at(0).at("answer"));
    }

    void aVideoIsIdentifiedByTheFramesThatShowSomething()
    {
        const Scratch scratch;
        const QString blank = trap(u"blank/blank3.jpg"_s);
        const QString ocelot = trap(u"ocelot/ocelot.jpg"_s);
        writeVideo(scratch.path(u"clip.mp4"_s), {ocelot, blank, blank, blank}, "mp4v");
        writeVideo(scratch.path(u"late.AVI"_s), QStringList(9, blank) << ocelot, "MJPG");
        scratch.write(u"broken.mp4"_s, "#EXTM3U\n");
        const Json photos = identifyTrap({scratch.path()});
        QCOMPARE(photos.size(), 2U);
        for (const Json &video : photos)
            QCOMPARE(textAt(video, "/candidates/0/name"), u"ocelot");
        QCOMPARE(answerOf(identifyTrap({scratch.path(u"clip.mp4"_s), u"--video-frames=1"_s}).at(0)), u"blank");
    }

    void searchFindsByTextAndByLikeness()
    {
        const auto best = [](const QString &query) {
            return ProgramRun::of({u"search"_s, trap(), query, u"--format=json"_s}).json().at("photos");
        };
        VERIFY_CONTAINS(textAt(best(u"--text=a car's wheel"_s), "/0/file"), u"vehicle");
        for (const Json &photo : best(u"--like="_s + findPhotos({trap(u"Ardea"_s)}).paths().last()))
            VERIFY_CONTAINS(textAt(photo, "/file"), u"Ardea");
    }
};

QTEST_GUILESS_MAIN(TestAnswers)
#include "tst_answers.moc"
