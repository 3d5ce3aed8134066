#include "tests/support/testing.h"

#include "engine/image/changes.h"
#include "engine/image/detections.h"
#include "engine/survey/photoquery.h"
#include "engine/survey/summary.h"

#include <QPainter>
#include <QTimeZone>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

enum Id : std::uint8_t { Root, Dogs, Fox, Wolf, Deer };

QDateTime may(int day, int hour = 0, int minute = 0, int second = 0)
{
    return {QDate(2026, 5, day), QTime(hour, minute, second), QTimeZone::UTC};
}

/// Photos with their answers, and no files.
struct Season
{
    Season()
    {
        source.workspace.hierarchy = std::make_shared<Hierarchy>(std::vector<Hierarchy::Entry>{
            {{u"all"_s}, noNode}, {{u"dogs"_s}, Root}, {{u"fox"_s}, Dogs}, {{u"wolf"_s}, Dogs}, {{u"deer"_s}, Root}});
    }

    void add(const QString &path, const QDateTime &time, NodeId answer = Fox, float probability = 0.9F,
             const QString &camera = {})
    {
        Photo &photo = source.photos.at(source.photos.put(u"/survey/"_s + path, {}));
        photo.encoded = std::make_shared<EncodedPhoto>(EncodedPhoto{{1}, {time, {}, camera, 0, {}}, {}});
        photo.prediction = Prediction{{{Fox, probability}}, {answer, probability}};
    }

    [[nodiscard]] QStringList summary() const
    {
        QStringList lines;
        for (const Summary::Row &row : Summary::of(Survey(source, {})).rows)
            lines.append(u"%1 %2 %3 %4 %5"_s.arg(row.site, row.taxon.name)
                             .arg(row.photos)
                             .arg(row.detections.size())
                             .arg(row.trapNights, 0, 'f', 1));
        return lines;
    }

    [[nodiscard]] QList<int> find(const PhotoQuery &query) const { return query.run(source.photos, source.workspace); }

    Survey::Source source;
};

} // namespace

class TestSurvey : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aVisitIsOneDetectionOfItsFinestName()
    {
        Season season;
        season.source.workspace.deployments =
            valueOf(parseDeployments(u"folder,start,end\nnorth,2026-05-01,2026-05-10"_s));
        season.add(u"north/1.jpg"_s, may(2, 3, 0));
        season.add(u"north/2.jpg"_s, may(2, 3, 20));
        season.add(u"north/3.jpg"_s, may(2, 3, 40));
        season.add(u"north/4.jpg"_s, may(2, 3, 45), Dogs);
        season.add(u"north/5.jpg"_s, may(2, 4, 10));
        season.add(u"north/6.jpg"_s, may(5), Dogs);
        season.add(u"north/7.jpg"_s, may(20));
        season.add(u"north/8.jpg"_s, {});
        season.add(u"south/DCIM/100MEDIA/1.jpg"_s, may(2, 3, 0));
        season.add(u"south/DCIM/101MEDIA/1.jpg"_s, may(4, 3, 0));
        QCOMPARE(season.summary(),
                 (QStringList{u"north fox 6 2 10.0"_s, u"north dogs 2 1 10.0"_s, u"south fox 2 2 2.0"_s}));
        VERIFY_CONTAINS(Survey(season.source, {}).doubts().value(0), u"dates, which count as no detection: 1.");

        season.source.workspace.decisions.insert(u"/survey/north/6.jpg"_s, {Decision::foreign, u"lynx"_s});
        VERIFY_CONTAINS(season.summary().join(u';'), u"north lynx 1 1");
    }

    void camerasOfOneNameStayApartAndNoNightCountsTwice()
    {
        Season season;
        season.source.workspace.deployments = valueOf(parseDeployments(
            u"folder,start,end\nn/cam,2026-05-01,2026-05-03\nn/cam,2026-05-03,2026-05-10\ns/cam,2026-05-01,2026-05-02"_s));
        season.add(u"n/cam/1.jpg"_s, may(2));
        season.add(u"s/cam/1.jpg"_s, may(2));
        season.add(Cutout{u"s/cam/1.jpg"_s, {0, 0, 0.5, 0.5}}.path(), may(2), Deer);
        season.source.workspace.decisions.insert(u"/survey/s/cam/1.jpg"_s, {NodeKey{Wolf}});
        QCOMPARE(season.summary(), (QStringList{u"n/cam fox 1 1 10.0"_s, u"s/cam wolf 1 1 2.0"_s}));
    }

    void decisionsFollowFilesThatSwapNames()
    {
        Workspace workspace;
        workspace.decisions = {{u"a"_s, {NodeKey{Fox}}}, {u"b"_s, {NodeKey{Deer}}}};
        workspace.follow({{u"a"_s, u"b"_s}, {u"b"_s, u"a"_s}});
        QCOMPARE(workspace.decisions, (Decisions{{u"b"_s, {NodeKey{Fox}}}, {u"a"_s, {NodeKey{Deer}}}}));
    }

    void aFolderThatIsUsedAgainHasADeploymentForEachTime()
    {
        const Deployments all = valueOf(parseDeployments(
            u"folder,start,end,clock_offset\ncam1,2026-05-01,2026-05-10,\ncam1,2026-05-11,2026-05-20,+365d\nam1,,,"_s));
        QCOMPARE(findDeployment(all, u"/a/cam1/x.jpg"_s, may(3)), 0);
        QCOMPARE(findDeployment(all, u"/a/cam1/x.jpg"_s, may(12).addYears(-1)), 1);
        QCOMPARE(findDeployment(all, u"/a/cam10/x.jpg"_s, may(3)), -1);
    }

    void deploymentsReadAsPeopleAndCamtrapWriteThem()
    {
        const Deployments typed = valueOf(parseDeployments(
            u"Folder;Lat;Lon;Start;End;clock_offset;utc_offset\n=a\\b\\;51,5;−4,25;2026/5/1 6:30;2026-05-02;-0:45;5.5"_s));
        QCOMPARE(
            typed,
            (Deployments{{u"=a/b"_s, {}, Coordinates{51.5, -4.25}, may(1, 6, 30), may(2, 23, 59, 59), -2700, 19'800}}));
        QCOMPARE(valueOf(parseDeployments(formatCsv(deploymentTable(typed)))), typed);
        for (const auto &[row, fault] : {std::pair(u"a,91,0,,"_s, u"decimal degrees"_s),
                                         {u"a,,,01/05/2026,"_s, u"such as 2026-05-31"_s},
                                         {u"a,,,2026-05-02,2026-05-01"_s, u"ends before"_s},
                                         {u",1,1,,"_s, u"line 2"_s}})
            VERIFY_CONTAINS(errorOf(parseDeployments(u"folder,latitude,longitude,start,end\n"_s + row)), fault);

        REQUIRE_SHARED_DATA();
        const Deployment real =
            valueOf(readDeployments(sharedData(u"taxonomies/camtrap-dp/deployments.csv"_s))).first();
        QCOMPARE(real.start.time(), QTime(4, 57, 37));
        QCOMPARE(real.utcOffset, 7200);
    }

    void burstsEndAtAPauseACameraOrAFolder()
    {
        Season season;
        for (const auto &[path, second, camera] : {std::tuple("a/1", 0, "x"),
                                                   {"a/2", 3, "x"},
                                                   {"a/3", 7, ""},
                                                   {"a/4", 30, "x"},
                                                   {"a/5", 31, "y"},
                                                   {"b/6", 32, "y"}})
            season.add(QString::fromLatin1(path), may(1, 0, 0, second), Fox, 1, QString::fromLatin1(camera));
        QCOMPARE(season.source.photos.burstOf(1), (std::vector{0, 1, 2}));
        for (const int alone : {3, 4, 5})
            QCOMPARE(season.source.photos.burstOf(alone), std::vector{alone});
        for (int index = 0; index < 100; ++index)
            season.add(u"stopped/%1"_s.arg(index), may(1));
        for (int index = 0; index < season.source.photos.size(); ++index) {
            const std::vector<int> burst = season.source.photos.burstOf(index);
            QCOMPARE_LE(burst.size(), 5U);
            QCOMPARE(season.source.photos.burstOf(burst.front()), burst);
        }
    }

    void aRowOfTheSummaryFindsItsOwnSitesPhotos()
    {
        Season season;
        season.source.workspace.deployments = valueOf(parseDeployments(u"folder,site\n1,mill\n2,mill\n11,wood"_s));
        for (const QString &folder : {u"1"_s, u"11"_s, u"2"_s})
            season.add(folder + u"/a.jpg"_s, may(2));
        const QList<Summary::Row> rows = Summary::of(Survey(season.source, {})).rows;
        QCOMPARE(season.find({.paths = rows.first().paths}), (QList{0, 2}));
        QCOMPARE(season.find({.paths = rows.last().paths}), QList{1});

        season.source.workspace.deployments.clear();
        season.add(u"old/1/a.jpg"_s, may(2));
        season.add(u"1/nested/a.jpg"_s, may(2));
        QCOMPARE(season.find({.paths = Summary::of(Survey(season.source, {})).rows.first().paths}), QList{0});
        QCOMPARE(season.find({.folders = {u"11/"_s, u"2/"_s}}), (QList{1, 2}));
    }

    void aDecisionOnAnEarlierPictureOverrulesNoBox()
    {
        Season season;
        const QString frame = u"/survey/a/1.jpg"_s;
        season.add(u"a/1.jpg"_s, may(2));
        season.add(Cutout{u"a/1.jpg"_s, {0, 0, 0.5, 0.5}}.path(), may(2), Deer);
        season.source.photos.at(0).encoded =
            std::make_shared<EncodedPhoto>(EncodedPhoto{{1}, {may(2), {}, {}, 0, {}}, {}, "new"});
        Decision &decision = season.source.workspace.decisions[frame];
        decision = Decision::of(season.source.workspace.hierarchy->node(Dogs));
        for (const auto &[hash, counted] : {std::pair("new", u"a dogs 1"_s), {"old", u"a deer 1"_s}}) {
            decision.photo.hash = hash;
            QCOMPARE(season.summary().size(), 1);
            VERIFY_CONTAINS(season.summary().value(0), counted);
        }
    }

    void aDecisionOfAnotherHierarchyKeepsItsKind()
    {
        Season season;
        season.add(u"a.jpg"_s, may(2));
        const auto decidedAs = [&](const QString &name) {
            season.source.workspace.decisions.insert(u"/survey/a.jpg"_s, {Decision::foreign, name});
            return Record::of(season.source.photos.at(0), season.source.workspace);
        };
        QCOMPARE(decidedAs(u"Person"_s).category(), Category::Person);
        QCOMPARE(decidedAs(u"empty"_s).finding, Finding::Blank);
        QCOMPARE(decidedAs(u"badger"_s).category(), Category::Organism);
    }

    void queriesFilterAndOrder()
    {
        using enum PhotoQuery::Order;
        Season season;
        season.add(u"a/1.jpg"_s, may(9), Fox, 0.95F);
        season.add(u"a/2.jpg"_s, may(2), Deer, 0.75F);
        season.add(u"b/3.jpg"_s, may(5), Root, 0.3F);
        season.add(u"b/4.jpg"_s, {}, Dogs, 0.8F);
        QCOMPARE(season.find({.order = LeastCertain}), (QList{2, 1, 3, 0}));
        QCOMPARE(season.find({.order = ByTime}), (QList{1, 2, 0, 3}));
        QCOMPARE(season.find({.taxon = NodeKey{Dogs}}), (QList{0, 3}));
        QCOMPARE(season.find({.leastProbability = 0.7F, .greatestProbability = 0.9F}), (QList{1, 3}));
        QCOMPARE(season.find({.firstDay = {2026, 5, 2}, .lastDay = {2026, 5, 5}, .folders = {u"/B"_s}}), QList{2});

        const QString box = Cutout{u"a/1.jpg"_s, {0, 0, 0.5, 0.5}}.path();
        season.add(box, may(9));
        QCOMPARE(season.find({}), (QList{4, 1, 2, 3}));
        season.source.workspace.decisions.insert(u"/survey/"_s + box, Decision::rejecting(Decision::blank));
        QCOMPARE(season.find({.show = PhotoQuery::Show::Undecided}), (QList{0, 1, 2, 3}));
    }

    void detectionsGoToThePhotosThatTheyMean()
    {
        const Scratch scratch;
        const QString file = scratch.write(u"md.json"_s, R"({"images": [
            {"file": "b/DCIM/1.jpg", "detections": []},
            {"file": "a/DCIM/1.jpg", "detections": [{"conf": 0.9, "bbox": [0.9, -0.01, 0.2, 0.5]}]},
            {"file": "a/DCIM/2.jpg", "detections": [{"conf": 0.1, "bbox": [0, 0, 1, 1]}]},
            {"file": "a/DCIM/3.jpg", "failure": "unreadable", "detections": null}]})");
        const Detections found =
            valueOf(Detections::read(file, {u"/x/a/DCIM/1.jpg"_s, u"/x/a/DCIM/2.jpg"_s, u"/x/a/DCIM/3.jpg"_s}));
        QCOMPARE(found.boxes,
                 (QHash<QString, QStringList>{
                     {u"/x/a/DCIM/1.jpg"_s, {u"/x/a/DCIM/1.jpg#xywh=percent:90.00,0.00,10.00,49.00"_s}},
                     {u"/x/a/DCIM/2.jpg"_s, {}}}));
        VERIFY_CONTAINS(errorOf(Detections::read(file, {u"/other.jpg"_s})), u"none of these photos");
        VERIFY_CONTAINS(errorOf(Detections::read(scratch.write(u"list.json"_s, "[1]"), {})), u"not an output file");

        REQUIRE_SHARED_DATA();
        QCOMPARE(
            valueOf(Detections::read(sharedData(u"taxonomies/speciesnet_output_ensemble.json"_s), {u"/x/bear.jpg"_s}))
                .boxes[u"/x/bear.jpg"_s]
                .size(),
            1);
        const QString springbok = u"/x/snapshot_camdeboo_CDB_S1_A05_A05_R2_CDB_S1_A05_R2_IMAG0084.JPG"_s;
        QCOMPARE(valueOf(Detections::read(sharedData(u"taxonomies/megadetector_v5_output.json"_s), {springbok}))
                     .boxes[springbok]
                     .size(),
                 4);
    }

    void whatMovedIsFoundButNotTheTimeStamp()
    {
        QImage before(800, 600, QImage::Format_RGB888);
        before.fill(QColor(60, 80, 60));
        QImage after = before;
        after.fill(QColor(66, 88, 66));
        QPainter(&after).fillRect(600, 300, 24, 18, Qt::lightGray);
        QPainter(&after).fillRect(100, 4, 60, 12, Qt::white);
        const QList<QRectF> boxes = changedBoxes(before, after).value_or(QList<QRectF>());
        QCOMPARE(boxes.size(), 1);
        QVERIFY(boxes.first().contains(0.765, 0.515) && boxes.first().width() < 0.06);
        QPainter(&after).fillRect(0, 0, 400, 600, Qt::white);
        QVERIFY(!changedBoxes(before, after));
    }
};

QTEST_GUILESS_MAIN(TestSurvey)
#include "tst_survey.moc"
