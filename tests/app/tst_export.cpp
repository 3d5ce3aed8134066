#include "tests/support/testing.h"

#include "engine/base/csv.h"
#include "engine/base/files.h"
#include "engine/base/hash.h"
#include "engine/base/zip.h"
#include "engine/hierarchy/search.h"
#include "engine/image/photofinder.h"
#include "engine/project/document.h"
#include "engine/session/session.h"
#include "tests/support/openproject.h"
#include "tests/support/program.h"

#include <QColor>
#include <QDir>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

Table columnsOf(const QString &text, const QString &columns)
{
    Table table;
    for (const CsvRow &row : valueOf(parseTable(text, columns.split(u' '))))
        table.append(row.cells);
    return table;
}

QString textOf(const QString &path)
{
    return valueOf(readTextFile(path));
}

/// Two sites: a heron's burst, and an ocelot, a person and a blank frame.
struct Card
{
    Card()
    {
        for (const QString &file : findPhotos({sharedData(u"photos/camera-trap/Ardea"_s)}).paths())
            scratch.copy(file, u"card/stream/DCIM/100RECNX/"_s + file.section(u'-', -1));
        for (const QString &file : {u"ocelot/ocelot.jpg"_s, u"human/human.jpg"_s, u"blank/blank.jpg"_s})
            scratch.copy(sharedData(u"photos/camera-trap/"_s + file), u"card/wood/"_s + file.section(u'/', -1));
        scratch.write(u"card/wood/broken.jpg"_s, "not a photo");
    }

    [[nodiscard]] ProgramRun run(const QString &format, const QString &output, const QStringList &options = {}) const
    {
        return ProgramRun::of(
            QStringList{u"export"_s, scratch.path(u"card"_s), u"--hierarchy=camera-trap"_s, u"--target-accuracy=80"_s,
                        u"--to="_s + format, u"--deployments="_s + deployments}
            + (output.isEmpty() ? QStringList() : QStringList(u"--output="_s + scratch.path(output))) + options);
    }

    [[nodiscard]] QString exported(const QString &format, const QString &output, const QStringList &options = {}) const
    {
        if (const ProgramRun done = run(format, output, options); done.status != 0)
            throw std::runtime_error(done.errors.toStdString());
        return scratch.path(output);
    }

    Scratch scratch;
    QString deployments = scratch.write(u"deployments.csv"_s,
                                        "folder;site;latitude;longitude;start;end;clock_offset;utc_offset\n"
                                        "stream;=Beek;51,49612;4,77431;2021-04-01;2021-04-20;+1:00;+02:00\n"
                                        "wood;;-3.21987;-60.5;;;;-4\n");
};

QString exiftool(const QStringList &arguments)
{
    return ProgramRun::ofTool(u"exiftool"_s, QStringList{u"-s3"_s, u"-sep"_s, u";"_s} + arguments).output.trimmed();
}

} // namespace

class TestExport : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_SHARED_DATA(); }

    void tablesSayWhoDecidedAndReplaceNothingUnasked()
    {
        const Card card;
        const Table photos = columnsOf(textOf(card.exported(u"csv"_s, u"photos.csv"_s)),
                                       u"file finding decided_by site captured model settings"_s);
        QCOMPARE(photos.size(), 10);
        QCOMPARE(photos.first().first(6),
                 (QStringList{u"stream/DCIM/100RECNX/RCNX0031.JPG"_s, u"named"_s, u"machine"_s, u"=Beek"_s,
                              u"2021-04-11T21:43:09"_s, ModelChoice().name}));
        VERIFY_CONTAINS(photos.first().last(), u"method auto");
        VERIFY_CONTAINS(textOf(card.scratch.path(u"photos.csv"_s)), u",'=Beek,");
        QCOMPARE(photos[6][1], u"blank");
        QCOMPARE(photos[7][1], u"unreadable");
        QCOMPARE(columnsOf(textOf(card.exported(u"summary"_s, u"species.csv"_s)),
                           u"photos detections trap_nights detections_per_100_trap_nights"_s)
                     .first(),
                 u"6 1 20.00 5.00"_s.split(u' '));
        QCOMPARE(columnsOf(textOf(card.exported(u"activity"_s, u"hours.csv"_s)), u"date hour detections"_s).first(),
                 u"2021-04-11 21 1"_s.split(u' '));

        const QString kept = card.scratch.write(u"kept.csv"_s, "mine");
        VERIFY_CONTAINS(card.run(u"csv"_s, u"kept.csv"_s).errors, u"--overwrite");
        QCOMPARE(textOf(kept), u"mine");
        VERIFY_CONTAINS(textOf(card.exported(u"csv"_s, u"kept.csv"_s, {u"--overwrite"_s})), u"ocelot");
        VERIFY_CONTAINS(card.run(u"csv"_s, u"card/wood/ocelot.jpg"_s, {u"--overwrite"_s}).errors, u"is a photo");
    }

    void occurrencesAreOneForEachBurstAndNonePeople()
    {
        const Card card;
        const QString table = QString::fromUtf8(
            valueOf(readZipMember(card.exported(u"dwc"_s, u"dwc.zip"_s), u"occurrence.csv"_s, 1 << 20)));
        const Table rows = columnsOf(table, u"family eventDate decimalLatitude identificationVerificationStatus"_s);
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows.first(), u"Ardeidae 2021-04-11T21:43:09+02:00 51.49612 unverified"_s.split(u' '));
    }

    void occurrencesWithoutAPlaceAreCounted()
    {
        const Card card;
        card.scratch.write(u"deployments.csv"_s, "folder,latitude,longitude\nstream,51.5,4.8\n");
        VERIFY_CONTAINS(card.run(u"dwc"_s, u"a.csv"_s).errors, u"without coordinates: 1.");
        const ProgramRun hidden = card.run(u"dwc"_s, u"b.csv"_s, {u"--coordinates=none"_s});
        QCOMPARE(hidden.status, 0);
        QVERIFY2(!hidden.errors.contains(u"without coordinates"), qPrintable(hidden.errors));
    }

    void anOccurrenceOutsideItsDeploymentSaysSo()
    {
        const Card card;
        const auto remark = [&](const QString &file) {
            return columnsOf(textOf(card.exported(u"dwc"_s, file)), u"occurrenceRemarks eventID"_s).first().first();
        };
        QCOMPARE(remark(u"a.csv"_s), u"");
        card.scratch.write(u"deployments.csv"_s, "folder,start,end\nstream,2021-03-01,2021-03-20\n");
        VERIFY_CONTAINS(remark(u"b.csv"_s), u"outside its deployment's dates");
    }

    void aPersonsGroupStandsForItsBurstAfterAMove()
    {
        const Card card;
        const QString project = card.scratch.path(u"review.taxoscope"_s);
        {
            const EmptyHome home;
            OpenProject opened;
            opened.choose({u"camera-trap"_s});
            opened.open(card.scratch.path(u"card/stream"_s));
            const NodeId birds = searchNodes(opened.tree(), u"Aves"_s).front();
            opened.decide(opened.session.photo(0).path, birds);
            valueOf(opened.document.saveAs(project));
        }
        const QString moved = card.scratch.path(u"moved"_s);
        QVERIFY(QDir().rename(card.scratch.path(u"card/stream"_s), moved));
        const QString output = card.scratch.path(u"out.csv"_s);
        const ProgramRun run = ProgramRun::of({u"export"_s, moved, u"--project"_s, project, u"--model"_s,
                                               ModelChoice().name, u"--to=csv"_s, u"--output"_s, output});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        const Table rows = columnsOf(textOf(output), u"scientific_name name machine_answer"_s);
        QCOMPARE(rows.size(), 6);
        for (const QStringList &row : rows) {
            QCOMPARE(row[0], u"Aves");
            QCOMPARE_NE(row[2], row[1]);
        }
    }

    void noExportGivesAwayAHiddenPlace()
    {
        const Card card;
        for (const auto &[format, output] :
             {std::pair(u"csv"_s, u"a.csv"_s), {u"dwc"_s, u"b.csv"_s}, {u"camtrap-dp"_s, u"package"_s}}) {
            const QString path = card.exported(format, output, {u"--coordinates=blurred"_s});
            const QString text = QFileInfo(path).isDir()
                ? textOf(path + u"/datapackage.json"_s) + textOf(path + u"/deployments.csv"_s)
                : textOf(path);
            QVERIFY2(text.contains(u"51.45") && text.contains(u"-3.25") && !text.contains(u"51.49")
                         && !text.contains(u"4.77"),
                     qPrintable(text));
        }
        QVERIFY(!textOf(card.exported(u"dwc"_s, u"c.csv"_s, {u"--coordinates=none"_s})).contains(u"51.4"));
        VERIFY_CONTAINS(card.run(u"camtrap-dp"_s, u"other"_s, {u"--coordinates=none"_s}).errors,
                        u"requires coordinates");
    }

    void camtrapAndMegaDetectorTellKindsApart()
    {
        const Card card;
        const Table types = columnsOf(textOf(card.exported(u"camtrap-dp"_s, u"package"_s) + u"/observations.csv"_s),
                                      u"observationType"_s);
        QCOMPARE(types.last(3), (Table{{u"blank"_s}, {u"human"_s}, {u"animal"_s}}));

        const Json json = valueOf(readJsonFile(card.exported(u"megadetector"_s, u"md.json"_s)));
        const Json &images = json.at("images");
        QCOMPARE(images.at(6).at("detections"), Json::array());
        QVERIFY(images.at(7).at("detections").is_null() && images.at(7).at("failure").is_string());
        QCOMPARE(textAt(images, "/8/detections/0/category"), u"2");
        QCOMPARE(json.at("classification_categories")
                     .at(textAt(images, "/9/detections/0/classifications/0/0").toStdString()),
                 "ocelot");
    }

    void sidecarsKeepWhatTheyHeld()
    {
        const Card card;
        const QString photo = card.scratch.path(u"card/wood/ocelot.jpg"_s);
        const QString sidecar = card.scratch.path(u"card/wood/ocelot.xmp"_s);
        const QByteArray original = fileHash(photo);
        exiftool(
            {u"-XMP:Subject=holiday;cats"_s, u"-XMP:Rating=4"_s, u"-XMP:HierarchicalSubject=Trips|Belize"_s, sidecar});
        QCOMPARE(card.run(u"xmp"_s, {}).status, 0);
        VERIFY_CONTAINS(exiftool({u"-HierarchicalSubject"_s, sidecar}),
                        u"Trips|Belize;mammals|carnivorans|cats|ocelot");
        QCOMPARE(exiftool({u"-DecidedBy"_s, photo.section(u'/', 0, -2) + u"/human.jpg.xmp"_s}), u"machine");

        exiftool({u"-overwrite_original"_s, u"-XMP:Title=edited elsewhere"_s, sidecar});
        const QString damaged = card.scratch.write(u"card/wood/blank.jpg.xmp"_s, "<x:xmpmeta><rdf:RDF>");
        VERIFY_CONTAINS(card.run(u"xmp"_s, {}, {u"--cap=Carnivora"_s}).errors, u"blank.jpg.xmp is left as it is");
        QCOMPARE(exiftool({u"-Subject"_s, u"-Rating"_s, u"-Title"_s, u"-Warning"_s, sidecar}),
                 u"holiday;cats;mammals;carnivorans\n4\nedited elsewhere");
        QCOMPARE(textOf(damaged), u"<x:xmpmeta><rdf:RDF>");
        QCOMPARE(fileHash(photo), original);
    }

    void copiesAreSortedAndOverwriteNothing()
    {
        const Card card;
        const QString other = card.scratch.write(u"sorted/ocelot/ocelot.jpg"_s, "another file");
        for (const QStringList &options : {QStringList(), QStringList(u"--overwrite"_s)})
            QCOMPARE(QDir(card.exported(u"folders"_s, u"sorted"_s, options) + u"/ocelot"_s).entryList(QDir::Files),
                     (QStringList{u"ocelot (2).jpg"_s, u"ocelot.jpg"_s}));
        QCOMPARE(textOf(other), u"another file");
        QCOMPARE(columnsOf(textOf(card.scratch.path(u"sorted/taxoscope.csv"_s)), u"copy"_s).last().first(),
                 u"ocelot/ocelot (2).jpg");
        QVERIFY(QFileInfo::exists(card.exported(u"folders"_s, u"sorted"_s, {u"--overwrite"_s, u"--cap=Felidae"_s})
                                  + u"/cats/ocelot.jpg"_s));
        QCOMPARE(QDir(card.scratch.path(u"sorted/ocelot"_s)).entryList(QDir::Files), QStringList(u"ocelot.jpg"_s));
        VERIFY_CONTAINS(card.run(u"folders"_s, u"hidden"_s, {u"--coordinates=none"_s}).errors, u"Copies keep");
    }

    void shardsSurviveAKilledWorkerAndMergeWithTheirEmbeddings()
    {
        const EmptyHome home;
        const Scratch scratch;
        for (int index = 0; index < 12; ++index)
            scratch.draw(u"card/%1.png"_s.arg(index), QColor::fromHsv(index * 30, 255, 255));
        const QStringList classes{u"--model="_s + tinyModel(), u"--labels=a,b,c"_s, u"--closed-set"_s,
                                  u"--whole-frames"_s};
        const QString joined = scratch.path(u"whole.taxoscope"_s);
        const auto merge = [&] {
            return ProgramRun::of(QStringList{u"merge"_s, u"--output="_s + joined}
                                  + QDir(scratch.path())
                                        .entryList({u"part-*.taxoscope"_s})
                                        .replaceInStrings(u"part", scratch.path(u"part"_s)));
        };
        {
            const EmptyCache cluster;
            // The second worker is killed as it starts, the first time.
            const QString worker = scratch.write(
                u"worker.sh"_s,
                R"(n=$1; shift; "$@" & if [ $n = 2 ] && mkdir "$0.killed"; then kill -9 $!; fi; wait $!)");
            const QStringList recipe = QStringList{u"--quote"_s,
                                                   u"--joblog"_s,
                                                   scratch.path(u"jobs.log"_s),
                                                   u"--resume-failed"_s,
                                                   u"sh"_s,
                                                   worker,
                                                   u"{}"_s,
                                                   ProgramRun::program(),
                                                   u"identify"_s,
                                                   scratch.path(u"card"_s),
                                                   u"--shard={}/3"_s,
                                                   u"--output="_s + scratch.path(u"part-{}.taxoscope"_s)}
                + classes + u"::: 1 2 3"_s.split(u' ');
            const ScopedVariable settings("PARALLEL_HOME", scratch.path());
            QCOMPARE(ProgramRun::ofTool(u"parallel"_s, recipe).status, 1);
            VERIFY_CONTAINS(merge().errors, u"Shards are missing: 2/3");
            QCOMPARE(ProgramRun::ofTool(u"parallel"_s, recipe).status, 0);
        }
        const EmptyCache laptop;
        QCOMPARE(merge().status, 0);
        VERIFY_CONTAINS(merge().errors, u"exists");
        const auto guesses = [&](const QStringList &arguments) {
            ProgramRun::of(QStringList{u"export"_s, u"--overwrite"_s, u"--output="_s + scratch.path(u"out.csv"_s)}
                           + arguments);
            return columnsOf(textOf(scratch.path(u"out.csv"_s)), u"file best_guess best_guess_probability"_s);
        };
        const Table direct = guesses(QStringList(scratch.path(u"card"_s)) + classes + QStringList(u"--no-cache"_s));
        QCOMPARE(direct.size(), 12);
        QCOMPARE(guesses({joined}), direct);

        // In another precision they would differ, had they been encoded again.
        Session session;
        session.setModel({.runtime = {Device::Cpu, Precision::Fp32}});
        Document document(session);
        valueOf(document.open(joined));
        QTRY_VERIFY(session.photoCount() == 12 && session.photo(0).encoded);
        const QString npy = scratch.path(u"usual.npy"_s);
        ProgramRun::of({u"embed"_s, session.photo(0).path, classes.first(), u"--output="_s + npy});
        QVERIFY(valueOf(readFile(npy)).endsWith(serialize(session.photo(0).encoded->embedding)));
    }
};

QTEST_GUILESS_MAIN(TestExport)
#include "tst_export.moc"
