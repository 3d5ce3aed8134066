#include "tests/support/testing.h"

#include "engine/base/csv.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

class TestCsv : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsQuotesAndSpaces()
    {
        const auto rows = valueOf(parseCsv(u"a , \"b, \"\"c\"\"\",5\" nail\r\n\n,,\n\"x\ny\",z\rlast"));
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(rows[0].cells, QStringList({u"a"_s, u"b, \"c\""_s, u"5\" nail"_s}));
        QCOMPARE(rows[1].cells, QStringList({u"x\ny"_s, u"z"_s}));
        QCOMPARE(rows[2].line, 6);
    }

    void namesTheLineOfABadQuote()
    {
        VERIFY_CONTAINS(errorOf(parseCsv(u"a\n\"b")), u"line 2 is never closed");
        VERIFY_CONTAINS(errorOf(parseCsv(u"\"a\"b")), u"line 1");
    }

    void findsColumnsAsSpreadsheetsSaveThem()
    {
        for (const QStringView text :
             {u"alias,name\nx,y"_s, u"My list\n\nNote;NAME; Alias\n;y;x;\n"_s, u"\"alias\"\t\"name\"\nx\ty"_s}) {
            const auto rows = valueOf(parseTable(text, {u"alias"_s, u"name"_s}));
            QCOMPARE(rows.size(), 1U);
            QCOMPARE(rows[0].cells, QStringList({u"x"_s, u"y"_s}));
        }
    }

    void aHeadingsWordsAreJoinedInAnyWay()
    {
        for (const QString &heading : {u"Clock Offset"_s, u"clock.offset"_s, u"clock-offset"_s, u"clockOffset"_s})
            QCOMPARE(valueOf(parseTable(u"a,%1\nx,-1"_s.arg(heading), {u"a"_s, u"?clock_offset"_s})).at(0).cells.last(),
                     u"-1");
    }

    void refusesAnAmbiguousTable()
    {
        VERIFY_CONTAINS(errorOf(parseTable(u"a,b\nx,y", {u"alias"_s})), u"headings");
        VERIFY_CONTAINS(errorOf(parseTable(u"a,b\nx,gull, herring", {u"a"_s, u"b"_s})), u"line 2");
    }

    void disarmsFormulasButNotNumbers()
    {
        QCOMPARE(formatCsvRow({u"=1+1"_s, u"-2+3"_s, u"@x"_s, u"-94.28"_s}), u"'=1+1,'-2+3,'@x,-94.28\n");
        QCOMPARE(valueOf(parseTable(formatCsv({{u"file"_s}, {u"@a.jpg"_s}}), {u"file"_s})).at(0).cells.first(),
                 u"@a.jpg");
    }

    void readsBackWhatItWrites()
    {
        QRandomGenerator random(1);
        const QString alphabet = u"ab ,;\"\né"_s;
        for (int round = 0; round < 500; ++round) {
            QStringList cells{u"first"_s, {}, {}};
            for (int letter = 0; letter < 10; ++letter)
                cells[random.bounded(1, 3)] += alphabet.at(random.bounded(alphabet.size()));
            QCOMPARE(valueOf(parseCsv(formatCsvRow(cells))).at(0).cells, cells);
        }
    }
};

QTEST_GUILESS_MAIN(TestCsv)
#include "tst_csv.moc"
