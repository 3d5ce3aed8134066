#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "tests/support/program.h"

#include <QColor>

#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

constexpr const char *shapes = R"({"name": "shapes", "children": [
    {"name": "warm", "children": [{"name": "a red circle"}, {"name": "a yellow circle"}]}, {"name": "a blue circle"}]})";

/// Splits at spaces, then puts the arguments in place of each "{}".
ProgramRun run(const QString &line, QStringList values = {}, const std::function<void()> &inChild = {})
{
    QStringList arguments = line.split(u' ');
    for (QString &argument : arguments) {
        if (argument == u"{}")
            argument = values.takeFirst();
    }
    return ProgramRun::of(arguments, inChild);
}

ProgramRun runTiny(const QString &line, const QStringList &values, const std::function<void()> &inChild = {})
{
    return run(line + u" --model {}"_s, values + QStringList(tinyModel()), inChild);
}

QList<float> readRows(const QString &path, QByteArrayView shape)
{
    const QByteArray file = valueOf(readFile(path));
    if (!file.startsWith("\x93NUMPY\x01\0v\0{'descr': '<f4'"_ba) || !file.contains(shape) || file.at(127) != '\n')
        throw std::runtime_error(file.first(128).toStdString());
    QList<float> values((file.size() - 128) / 4);
    std::memcpy(values.data(), file.constData() + 128, static_cast<std::size_t>(file.size() - 128));
    return values;
}

} // namespace

class TestCommandLine : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void identifiesDrawnPicturesWithTheRealModel()
    {
        const Scratch scratch;
        const QString red = scratch.draw(u"photos/röt 红.JPG"_s, Qt::red);
        const QString broken = scratch.write(u"photos/broken.png"_s, "no");
        scratch.write(u"photos/notes.txt"_s, "no");
        const ProgramRun result = run(u"identify {} --hierarchy {} --top 9 --format json"_s,
                                      {scratch.path(u"photos"_s), scratch.write(u"shapes.json"_s, shapes)});
        const Json json = result.json();
        QCOMPARE(json.at("photos").size(), 1U);
        const Json &photo = json.at("photos").at(0);
        QVERIFY(photo.at("file").get<QString>() == red && result.output.contains(red));
        QVERIFY(photo.at("answer").at("name") == "a red circle" && photo.at("answer").at("isLeaf") == true);
        QCOMPARE(photo.at("candidates").size(), 3U);
        QVERIFY(photo.at("candidates").at(0).at("path") == Json({"warm", "a red circle"}));
        QVERIFY(photo.at("captured").is_null() && photo.at("latitude").is_null());
        QCOMPARE(json.at("skipped").size(), 1U);
        QVERIFY(json.at("skipped").at(0).at("file").get<QString>() == broken);
        VERIFY_CONTAINS(result.errors, json.at("settings").at("precision").get<QString>());
    }

    void evaluatesFoldersWithTheRealModel()
    {
        const Scratch scratch;
        scratch.draw(u"set/01.A_Red_Circle/right.png"_s, Qt::red);
        scratch.draw(u"set/01.A_Red_Circle/day 2/near.png"_s, Qt::yellow);
        scratch.draw(u"set/n02/far.png"_s, Qt::red);
        scratch.draw(u"set/n02/right.png"_s, Qt::blue);
        scratch.draw(u"set/n02/a red circle/ambiguous.png"_s, Qt::red);
        scratch.draw(u"set/a yelow circle/unmatched.png"_s, Qt::yellow);
        const Json json = run(u"evaluate {} --hierarchy {} --aliases {} --format json"_s,
                              {scratch.path(u"set"_s), scratch.write(u"shapes.json"_s, shapes),
                               scratch.write(u"aliases.csv"_s, "alias,name\nn02,a blue circle\n")})
                              .json();
        const Json expected = Json::parse(
            R"({"method": "auto", "photos": 4, "top1": 50.0, "meanPerClass": 50.0, "severity": 1.5, "hd1": 0.75, "histogram": [2, 1, 1]})");
        for (const auto &[key, value] : expected.items())
            QCOMPARE(json.at("results").at(0).at(key).dump(), value.dump());
        QCOMPARE(json.at("skipped").size(), 2U);
        VERIFY_CONTAINS(json.at("skipped").at(0).at("reason").get<QString>(), u"nearest is “a yellow circle”");
    }

    void evaluatesSeveralMethodsEachWithItsDescriptions()
    {
        const Scratch scratch;
        scratch.draw(u"set/one/a.png"_s, Qt::red);
        scratch.draw(u"set/two/a.png"_s, Qt::blue);
        const QString right =
            scratch.write(u"right, really.json"_s, R"({"one": ["a red circle"], "two": ["a blue circle"]})");
        const QString wrong = scratch.write(u"wrong.json"_s, R"({"two": ["a red circle"], "one": ["a blue circle"]})");
        const QString levels = scratch.write(
            u"levels.json"_s,
            R"({"one": [["a red circle"], ["a blue circle"]], "two": [["a blue circle"], ["a red circle"]]})");
        const Json json = run(u"evaluate {} --labels one,two --method cupl,hiet,haprompts --ablation --validation {} "
                              "--descriptions {} --descriptions {} --format json"_s,
                              {scratch.path(u"set"_s), scratch.path(u"set"_s), u"lp=%1,ap=%1,g=%2"_s.arg(right, wrong),
                               u"cupl=%1,hiet=%2"_s.arg(wrong, levels)})
                              .json();
        QMap<QString, int> top1;
        for (const Json &result : json.at("results"))
            top1.insert(result.at("method").get<QString>(), result.at("top1").get<int>());
        QCOMPARE(top1.size(), 9);
        QCOMPARE(top1.value(u"cupl"_s, -1), 0);
        QCOMPARE(top1.value(u"haprompts:lp+ap"_s), 100);
        QCOMPARE(top1.value(u"haprompts:g"_s, -1), 0);
        QCOMPARE(top1.value(u"hiet"_s), 100);
        QCOMPARE_GT(json.at("results").at(1).at("lambda").get<double>(), 0.5);
    }

    void listsQuestions()
    {
        const Json json = run(u"questions --labels owl,wren --groups lp --format json"_s).json();
        QCOMPARE(json.size(), 2U);
        QCOMPARE(json.at(0).dump(),
                 R"({"group":"lp","leaf":"owl","question":"How does owl look differently from wren?"})");
    }

    void writesCsvThatStaysText()
    {
        const Scratch scratch;
        scratch.draw(u"[2024]/a.png"_s, Qt::red);
        const QByteArray folder = scratch.path().toUtf8();
        const ProgramRun result = runTiny(u"identify [2024] --labels {} --closed-set --output out.csv"_s,
                                          {u"\"=1,2\""_s}, [&] { std::ignore = chdir(folder.constData()); });
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output, QString());
        QCOMPARE(valueOf(readTextFile(scratch.path(u"out.csv"_s))).section(u'\n', 1),
                 u"[2024]/a.png,\"'=1,2\",,,1.000000,true,\"'=1,2\",1.000000,,,,,named,,\n");
    }

    void leavesTheAnswerEmptyInCsvWhenNotSure()
    {
        const ProgramRun result =
            runTiny(u"identify {} --labels a,a --format csv"_s, {testData(u"pictures/wide.png"_s)});
        VERIFY_CONTAINS(result.output, u"wide.png,,,,,,a,0.500000,a,0.500000,");
    }

    void neverWritesOverAPhoto()
    {
        const Scratch scratch;
        const QString photo = scratch.draw(u"a.jpg"_s, Qt::red);
        const QByteArray before = valueOf(readFile(photo));
        QCOMPARE(runTiny(u"identify {} --labels a --output {}"_s, {photo, photo}).status, 1);
        QCOMPARE(runTiny(u"embed {} --output {}"_s, {photo, photo}).status, 1);
        QCOMPARE(valueOf(readFile(photo)), before);
    }

    void shardsSplitAFolderWithoutOverlap()
    {
        const Scratch scratch;
        QStringList all;
        for (int index = 10; index < 30; ++index)
            all.append(scratch.draw(u"%1.png"_s.arg(index), Qt::red));
        QStringList seen;
        for (const QString &shard : {u"1/3"_s, u"2/3"_s, u"3/3"_s}) {
            const Json json =
                runTiny(u"identify {} --labels a --format json --shard {}"_s, {scratch.path(), shard}).json();
            QVERIFY(!json.at("photos").empty());
            for (const Json &photo : json.at("photos"))
                seen.append(photo.at("file").get<QString>());
        }
        seen.sort();
        QCOMPARE(seen, all);
    }

    void embedsInSortedPathOrderAndLineOrder()
    {
        const Scratch scratch;
        const QString output = scratch.path(u"out.npy"_s);
        const QString first = scratch.draw(u"a.png"_s, Qt::red);
        const QString second = scratch.draw(u"b.png"_s, Qt::blue);
        QCOMPARE(runTiny(u"embed {} {} --output {}"_s, {second, first, output}).output, first + u'\n' + second + u'\n');
        const QList<float> both = readRows(output, "(2, 32)");
        QCOMPARE(runTiny(u"embed {} --output {}"_s, {second, output}).status, 0);
        QCOMPARE(readRows(output, "(1, 32)"), both.sliced(32));
        QCOMPARE(std::inner_product(both.begin(), both.end(), both.begin(), 0.F), 2.F);

        const QString texts = scratch.write(u"texts.txt"_s, "\xef\xbb\xbfowl\r\n\r\nowl\r\n" + "long "_ba.repeated(99));
        VERIFY_CONTAINS(runTiny(u"embed --texts {} --output {}"_s, {texts, output}).errors, u"cut after “long long");
        const QList<float> rows = readRows(output, "(4, 32)");
        QCOMPARE(rows.first(32), rows.sliced(64, 32));
        QCOMPARE_NE(rows.first(32), rows.sliced(32, 32));
    }

    void showsAHierarchy()
    {
        const Scratch scratch;
        const QString path = scratch.write(u"shapes.json"_s, shapes);
        const Json json = run(u"hierarchy show {} --format json"_s, {path}).json();
        QVERIFY(json.at("nodes") == 5 && json.at("leaves") == 3 && json.at("height") == 2);
        VERIFY_CONTAINS(run(u"hierarchy show {}"_s, {path}).output, u"shapes\n  warm\n    a red circle\n");
    }

    void exitsWithTheDocumentedStatus()
    {
        const Scratch scratch;
        const QString photo = scratch.draw(u"a.png"_s, Qt::red);
        QCOMPARE(run(u"--help"_s).status, 0);
        for (const QString &line :
             {u"identify"_s, u"identfy {}"_s, u"identify {} --top 0"_s, u"identify {} --format xml"_s,
              u"identify {} --shard 3/2"_s, u"identify {} --labels a --hierarchy wildlife"_s, u"embed {}"_s,
              u"embed {} --texts a --output b"_s, u"hierarchy"_s, u"--labels a identify {}"_s,
              u"identify {} --method clip,crm"_s, u"identify {} --method clip --descriptions a"_s,
              u"evaluate {} --method vcd,cupl --descriptions a"_s, u"questions --method clip"_s}) {
            QVERIFY2(run(line, {photo}).status == 2, qPrintable(line));
        }
        QCOMPARE(runTiny(u"identify {} --labels a"_s, {scratch.write(u"bad.jpg"_s, "no")}).status, 1);
        QCOMPARE(runTiny(u"identify {} --labels a"_s, {scratch.path(u"absent"_s)}).status, 1);
        QCOMPARE(runTiny(u"identify {} --labels a --output {}"_s, {photo, photo + u"/x"_s}).status, 1);
        const ProgramRun malformed =
            runTiny(u"identify {} --hierarchy {}"_s, {photo, scratch.write(u"bad.json"_s, "{")});
        QCOMPARE(malformed.status, 1);
        QCOMPARE(malformed.complaints().size(), 1);
    }

private:
    EmptyCache m_cache;
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_commandline.moc"
