#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "tests/support/program.h"

#include <QImage>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

class TestFigures : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void chartsAndReportsAreWrittenWithoutADisplay()
    {
        const Scratch scratch;
        scratch.draw(u"set/1.png"_s, Qt::red);
        scratch.draw(u"set/2.png"_s, Qt::red);
        const ScopedVariable platform("QT_QPA_PLATFORM", u"none"_s);
        for (const QString &report : {u"r.html"_s, u"r.pdf"_s}) {
            QStringList arguments{u"evaluate"_s,
                                  scratch.path(u"set"_s),
                                  u"--labels=<i>a</i>,=b"_s,
                                  u"--model"_s,
                                  tinyModel(),
                                  u"--method=auto,clip"_s,
                                  u"--report"_s,
                                  scratch.path(report),
                                  u"--truth"_s,
                                  scratch.write(u"truth.csv"_s, "file,label\n1.png,<i>a</i>\n2.png,=b\n")};
            for (const QString &chart :
                 {u"severity=%1/c.png"_s, u"radar=%1/c.pdf"_s, u"confusion=%1/c.svg"_s, u"groups=%1/c.csv"_s})
                arguments << u"--chart"_s << chart.arg(scratch.path());
            const ProgramRun run = ProgramRun::of(arguments);
            QVERIFY2(run.status == 0, qPrintable(run.errors));
        }
        const auto content = [&](const QString &name) { return valueOf(readFile(scratch.path(name))); };
        QVERIFY(content(u"r.html"_s).contains("&lt;i&gt;a&lt;/i&gt;") && !content(u"r.html"_s).contains("<i>"));
        QCOMPARE(content(u"r.html"_s).count("<img"), 6); // five charts and the one mistake
        QVERIFY(content(u"r.pdf"_s).startsWith("%PDF") && content(u"r.pdf"_s).contains("/Image"));
        QVERIFY(content(u"c.pdf"_s).startsWith("%PDF") && !content(u"c.pdf"_s).contains("/Subtype /Image"));
        QVERIFY(content(u"c.svg"_s).contains("&lt;i&gt;a"));
        QVERIFY(content(u"c.csv"_s).contains("\x27=b,1,"));
        QCOMPARE(QImage(scratch.path(u"c.png"_s)).width(), 2040);
    }

private:
    EmptyHome m_home;
};

QTEST_GUILESS_MAIN(TestFigures)
#include "tst_figures.moc"
