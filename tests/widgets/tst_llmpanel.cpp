#include "tests/support/driver.h"

#include "engine/base/files.h"
#include "tests/support/llmserver.h"
#include "tests/support/program.h"
#include "widgets/llm/answermodel.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

using Request = LlmServer::Request;
using Reply = LlmServer::Reply;

/// The LLM panel on three classes, for which haprompts has five questions each.
class Panel : public Driver
{
public:
    Panel()
        : Driver(tinyOptions({.labels = u"barn owl,wren,lark"_s}))
    {
        selectClass(u"barn owl"_s);
        showTab(u"LLM");
    }

    void askHaprompts(const QString &scope)
    {
        choose(u"Questions", u"Questions of haprompts"_s);
        choose(u"Classes to ask about", scope);
        click(u"Ask");
    }

    [[nodiscard]] QString status() const { return label(u"llmStatus"_s); }
    [[nodiscard]] QAbstractItemView *answers() const { return named<QAbstractItemView>(u"Answers"); }
    [[nodiscard]] qsizetype proposalCount() const { return find<AnswerModel>()->proposals().size(); }
    [[nodiscard]] QString answer(int row) const
    {
        return answers()->model()->index(row, AnswerModel::AnswerColumn).data().toString();
    }
    [[nodiscard]] qsizetype countInForce()
    {
        return descriptionsIn(window().document().workspace(),
                              [](const DescriptionSet &, const Description &entry) { return entry.isInForce(); })
            .size();
    }
};

Reply listing(const Request &request)
{
    return request.head.startsWith("GET /v1/models") ? Reply{R"({"data": [{"id": "tiny"}, {"id": "large"}]})"}
                                                     : LlmServer::saying(u"It is <b>brown</b>."_s);
}

} // namespace

class TestLlmPanel : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void findsALocalServerAsksAndAcceptsInOneStep()
    {
        const LlmServer server(listing);
        Panel panel;
        const ScopedVariable servers("TAXOSCOPE_LLM_SERVERS", server.url());
        const ScopedVariable key("TAXOSCOPE_LLM_KEY", u"secret"_s);
        panel.click(u"Look Again");
        QTRY_VERIFY(panel.status().startsWith(u"Questions to ask: 1."));
        QVERIFY(!server.requests().first().head.contains("secret"));

        panel.askHaprompts(u"for barn owl"_s);
        QTRY_VERIFY(panel.status().contains(u"answered all"));
        QCOMPARE(panel.proposalCount(), 5);
        QCOMPARE(panel.countInForce(), 0);
        Driver::clickRow(panel.answers(), panel.answers()->model()->index(0, 0));
        panel.click(u"Reject");
        QTRY_VERIFY(panel.status().startsWith(u"Questions to ask: 1."));
        panel.answers()->clearSelection();
        panel.click(u"Accept All");
        QCOMPARE(panel.countInForce(), 4);
        panel.window().document().undoStack().undo();
        QCOMPARE(panel.proposalCount(), 4);
    }

    void showsAnAnswerAsItStreamsAndStops()
    {
        const LlmServer server([](const Request &) {
            return Reply{.body = R"(data: {"choices": [{"delta": {"content": "- a white fa"}}]})"
                                 "\n\n",
                         .staysOpen = true};
        });
        chooseLlm(server.url());
        Panel panel;
        panel.click(u"Ask");
        QTRY_COMPARE(panel.answer(0), u"- a white fa…");
        panel.click(u"Stop");
        QCOMPARE(panel.answers()->model()->rowCount(), 0);
    }

    void paysForNoAnswerTwiceThroughPauseFailureAndRestart()
    {
        int answered = 0;
        bool hasCredit = true;
        const LlmServer server([&](const Request &) {
            if (answered == 8 && std::exchange(hasCredit, false))
                return Reply{R"({"error": {"code": "insufficient_quota"}})", 429};
            Reply reply = LlmServer::saying(u"Brown %1."_s.arg(++answered));
            reply.delay = 30ms;
            return reply;
        });
        chooseLlm(server.url());
        QSettings().setValue("llm/concurrency", 1);
        {
            Panel panel;
            panel.askHaprompts(u"for all"_s);
            QVERIFY(QTest::qWaitFor([&] { return answered > 0; }));
            panel.click(u"Pause");
            QTRY_VERIFY(panel.status().startsWith(u"Paused"));
            QCOMPARE(panel.proposalCount(), answered);
            panel.click(u"Resume");
            QTRY_VERIFY(panel.status().contains(u"credit or quota"));
        }
        Panel panel;
        QCOMPARE(panel.proposalCount(), 8);
        hasCredit = true;
        panel.askHaprompts(u"for all"_s);
        panel.click(u"Retry");
        QTRY_COMPARE(panel.proposalCount(), 15);
        QCOMPARE(answered, 15);
    }

    void aFreeAnswerIsKeptAsADescription()
    {
        const LlmServer server(listing);
        chooseLlm(server.url());
        Panel panel;
        QTest::keyClicks(panel.named<QLineEdit>(u"Your own question"), u"What of its chicks?\r"_s);
        panel.click(u"Accept All");
        VERIFY_CONTAINS(server.requests().last().prompt(), u"barn owl: What of its chicks?");
        panel.showTab(u"Prompts");
        QTRY_VERIFY(Driver::row(panel.named<QTreeView>(u"Prompts"), u"It is <b>brown</b>."_s).isValid());
    }

    /// libsecret's file backend stands in for the desktop's service.
    void aTypedKeyGoesToTheKeyringAndItsOwnHostAlone()
    {
        const Scratch keyring;
        const ScopedVariable backend("SECRET_BACKEND", u"file"_s);
        const ScopedVariable path("SECRET_FILE_TEST_PATH", keyring.path(u"keyring"_s));
        const ScopedVariable password("SECRET_FILE_TEST_PASSWORD", u"test"_s);
        const LlmServer other(listing);
        const LlmServer server([&](const Request &request) {
            const bool hasKey = request.head.contains("Bearer sk-typed");
            return hasKey ? listing(request) : Reply{{}, 401};
        });
        Panel panel;
        panel.click(u"Choose a Provider");
        QVERIFY(QTest::qWaitFor(
            [] { return QApplication::focusWidget() && QApplication::focusWidget()->window()->isModal(); }));
        panel.named<QComboBox>(u"Address")->setFocus();
        Driver::type(server.url() + u'\t');
        QTRY_VERIFY(panel.label(u"llmListing"_s).contains(u"HTTP 401"));
        Driver::type(u"sk-typed\t"_s);
        QTRY_VERIFY_WITH_TIMEOUT(panel.label(u"llmListing"_s).startsWith(u"Models there: 2"), 30'000);
        panel.click(u"OK");
        panel.click(u"Ask");
        panel.click(u"Accept All");

        panel.trigger(u"LLM Settings…");
        QTest::keyClicks(panel.named<QLineEdit>(u"Key"), u"stray"_s);
        Q_EMIT panel.named<QLineEdit>(u"Key")->editingFinished();
        QTRY_VERIFY(panel.label(u"llmListing"_s).contains(u"HTTP 401"));
        panel.click(u"Cancel");

        for (const LlmServer *asked : {&server, &other}) {
            const ProgramRun run =
                ProgramRun::of({u"describe"_s, u"--labels=a"_s, u"--llm=m"_s, u"--url"_s, asked->url(), u"--output"_s,
                                keyring.path(QString::number(asked->requests().size()))});
            QVERIFY2(run.status == 0, qPrintable(run.errors));
        }
        QVERIFY(!other.requests().last().head.contains("sk-typed"));
        QSettings().sync();
        QVERIFY(!valueOf(readFile(QSettings().fileName())).contains("sk-typed"));
        QVERIFY(!valueOf(readFile(panel.window().document().path())).contains("sk-typed"));
    }

    /// tests/reference/real_llm.py starts the server.
    void runsAgainstARealLlm()
    {
        const QString url = qEnvironmentVariable("TAXOSCOPE_REAL_LLM");
        if (url.isEmpty())
            QSKIP("needs ./run reference real_llm");
        const ScopedVariable servers("TAXOSCOPE_LLM_SERVERS", url);
        QSettings().setValue("llm/concurrency", 1);
        Panel panel;
        QTRY_VERIFY_WITH_TIMEOUT(panel.status().startsWith(u"Questions to ask"), 60'000);
        panel.askHaprompts(u"for barn owl"_s);
        QTRY_VERIFY_WITH_TIMEOUT(panel.proposalCount() == 0 && panel.answer(0).size() > 12, patience); // it streams
        QTRY_COMPARE_WITH_TIMEOUT(panel.proposalCount(), 5, patience);
        qInfo() << panel.answer(0);
        panel.click(u"Accept All");
        QCOMPARE(panel.countInForce(), 5);
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestLlmPanel)
#include "tst_llmpanel.moc"
