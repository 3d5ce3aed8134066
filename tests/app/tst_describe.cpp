#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/prompts/descriptionformat.h"
#include "tests/support/llmserver.h"
#include "tests/support/program.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <unistd.h>

using namespace Qt::StringLiterals;

using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

using Request = LlmServer::Request;
using Reply = LlmServer::Reply;

/// One output file, and runs of `describe` on it.
class Job
{
public:
    /// By default there are two questions.
    ProgramRun run(const LlmServer &server, const QString &options = u"--labels=owl,wren --groups=lp"_s,
                   const std::function<void()> &inChild = {}) const
    {
        return ProgramRun::of(QStringList{u"describe"_s, u"--llm=m"_s, u"--url"_s, server.url(), u"--output"_s, path()}
                                  + options.split(u' '),
                              inChild);
    }

    [[nodiscard]] QString path() const { return m_scratch.path(u"out.json"_s); }
    [[nodiscard]] DescriptionsByName result() const
    {
        return valueOf(parseDescriptions(valueOf(readTextFile(path())), path()));
    }
    [[nodiscard]] QString owlText() const { return result().value(u"owl"_s).value(0).text; }

private:
    Scratch m_scratch;
};

Reply fine(const Request & /*request*/)
{
    return LlmServer::saying(u"Fine."_s);
}

QByteArray events(const QByteArrayList &data, const QByteArray &newline = "\n")
{
    QByteArray stream = ": ping" + newline + newline;
    for (const QByteArray &event : data)
        stream += "event: any" + newline + "data: " + event + newline + newline;
    return stream;
}

} // namespace

class TestDescribe : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsEachProvidersStream_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QByteArray>("stream");
        QTest::addColumn<QByteArrayList>("sent");
        QTest::newRow("openai") << u"openai"_s
                                << LlmServer::saying(u"Grün 鸮, 6.5 cm. More"_s).body
                + events({"{\"choices\": []}", "[DONE]"})
                                << QByteArrayList{"POST /v1/chat/completions ", "Authorization: Bearer o-key",
                                                  "\"max_completion_tokens\":150"};
        QTest::newRow("compatible") << u"compatible"_s
                                    << LlmServer::saying(u"<think>Hm. So.</think>\nGrün 鸮, 6.5 cm."_s).body
                                    << QByteArrayList{"POST /v1/chat/completions ", "\"max_tokens\":150"};
        QTest::newRow("anthropic")
            << u"anthropic"_s
            << events({R"({"type": "content_block_delta", "delta": {"type": "thinking_delta", "thinking": "Hm."}})",
                       R"({"type": "content_block_delta", "delta": {"type": "text_delta", "text": "Grün 鸮, 6.5 cm"}})",
                       R"({"type": "message_delta", "delta": {"stop_reason": "stop_sequence"}})",
                       R"({"type": "message_stop"})"})
            << QByteArrayList{"POST /v1/messages ", "x-api-key: a-key", "anthropic-version: 2023-06-01",
                              R"("messages":[{"content":)"};
        QTest::newRow("gemini")
            << u"gemini"_s
            << events(
                   {R"({"candidates": [{"content": {"parts": [{"text": "Hm.", "thought": true}, {"text": "Grün 鸮"}]}}]})",
                    R"({"candidates": [{"content": {"parts": [{"text": ", 6.5 cm."}]}, "finishReason": "STOP"}]})"},
                   "\r\n")
            << QByteArrayList{"POST /v1beta/models/m:streamGenerateContent?alt=sse ", "x-goog-api-key: g-key",
                              R"("contents":[{"parts":[{"text":)"};
    }

    void readsEachProvidersStream()
    {
        const QFETCH(QString, provider);
        const QFETCH(QByteArray, stream);
        const QFETCH(QByteArrayList, sent);
        const LlmServer server([&](const Request &) { return Reply{stream}; });
        const Job job;
        const ProgramRun run = job.run(server, u"--labels=owl,wren --groups=lp --provider="_s + provider);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        VERIFY_CONTAINS(run.errors, u"Questions to ask: 2");
        const Description description = job.result().value(u"owl"_s).value(0);
        QCOMPARE(description.text, u"Grün 鸮, 6.5 cm");
        QCOMPARE(description.question, u"How does owl look differently from wren?");
        const QByteArray request = server.requests().first().head + server.requests().first().body;
        for (const QByteArray &part : sent)
            QVERIFY2(request.contains(part), request.constData());
        QCOMPARE(request.count("-key\r"), provider == u"compatible" ? 0 : 1);
    }

    void retriesWhatMayPassAndKeepsNoPartialAnswer()
    {
        const QByteArray partial = events({R"({"choices": [{"delta": {"content": "Partial"}}]})"});
        QList<Reply> replies{{"{}", 429, "Retry-After: 1\r\n"},
                             {partial + events({R"({"error": {"type": "overloaded_error"}})"})},
                             {partial},
                             {"", 503}};
        const LlmServer server(
            [&](const Request &request) { return replies.isEmpty() ? fine(request) : replies.takeFirst(); });
        const Job job;
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(job.run(server, u"--labels=owl,wren --groups=lp --concurrency=1"_s).status, 0);
        QCOMPARE_GE(timer.elapsed(), 1000 + 250 + 500 + 1000);
        QCOMPARE(job.owlText(), u"Fine");
        QCOMPARE(server.requests().size(), 6);
    }

    void leavesOutRejectedSettings()
    {
        const LlmServer server([](const Request &request) {
            for (const char *field : {"stop", "temperature"}) {
                if (request.json().contains(field))
                    return Reply{toText({{"error", {{"code", "unsupported_parameter"}, {"param", field}}}}).toUtf8(),
                                 400};
            }
            return LlmServer::saying(u"First. Second."_s);
        });
        const Job job;
        QCOMPARE(
            job.run(server, u"--labels=owl,wren --groups=lp --as-published"_s).errors.count(u"rejects the setting"), 2);
        QCOMPARE(job.owlText(), u"First");
    }

    void haltsWhereGoingOnIsPointless_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("billing") << R"({"error": {"code": "insufficient_quota"}})"_ba << 429 << u"used up"_s;
        QTest::newRow("daily quota") << R"({"error": {"details": [{"quotaId": "RequestsPerDay"}]}})"_ba << 429
                                     << u"used up"_s;
        QTest::newRow("key") << R"({"error": {"message": "Bad key o-key"}})"_ba << 401 << u"Bad key …"_s;
        QTest::newRow("redirect") << QByteArray() << 307 << u"HTTP 307"_s;
        QTest::newRow("reasoning") << LlmServer::saying({}, "length").body << 200 << u"on reasoning"_s;
    }

    void haltsWhereGoingOnIsPointless()
    {
        const QFETCH(QByteArray, body);
        const QFETCH(int, status);
        const QFETCH(QString, message);
        int count = 0;
        const LlmServer server([&](const Request &request) {
            return ++count == 1 ? fine(request) : Reply{body, status, "Location: /elsewhere\r\n"};
        });
        const Job job;
        const ProgramRun run = job.run(server, u"--labels=owl,wren --provider=openai --concurrency=1"_s);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(count, status == 200 ? 6 : 2);
        QCOMPARE(job.owlText(), u"Fine");
    }

    void asksNothingTwiceAfterAKillOrAnEdit()
    {
        int count = 0;
        const LlmServer stalling([&](const Request &request) { return ++count <= 5 ? fine(request) : Reply{{}, 0}; });
        const Job job;
        QCOMPARE(job.run(stalling, u"--labels=owl,wren"_s, [] { alarm(3); }).status, -1);

        const LlmServer server(fine);
        QCOMPARE(job.run(server, u"--labels=owl,wren"_s).status, 0);
        QCOMPARE(server.requests().size(), 8 - 5);
        QCOMPARE(job.run(server, u"--labels=owl,Wren,jay"_s).status, 0);
        QCOMPARE(server.requests().size(), 15 - 5);
        QCOMPARE(job.result().value(u"owl"_s).size(), 5);
        QVERIFY(!QFileInfo::exists(job.path() + u".journal"_s));
    }

    void aRefusalBlocksNoOtherQuestion()
    {
        const LlmServer server([](const Request &request) {
            return request.prompt().startsWith(u"How does wren")
                ? Reply{R"({"error": {"code": "content_filter"}})", 400}
                : fine(request);
        });
        const Job job;
        const ProgramRun run = job.run(server, u"--labels=wren,owl --groups=lp --concurrency=1"_s);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"refused or left empty: 1");
        QCOMPARE(job.owlText(), u"Fine");
    }

    void leavesAnotherKindOfFileAlone()
    {
        const LlmServer server(fine);
        const Job job;
        QVERIFY(writeFile(job.path(), R"({"name": "my tree"})"));
        QCOMPARE(job.run(server).status, 1);
        QCOMPARE(valueOf(readFile(job.path())), R"({"name": "my tree"})");
    }

    void bundlesQuestionsAndAsksAgainWhatIsLeftOut()
    {
        const LlmServer server([](const Request &request) {
            static const QRegularExpression numbered(uR"((?m)^(\d+)\. (.*))"_s);
            QString reply;
            for (const QRegularExpressionMatch &match : numbered.globalMatch(request.prompt())) {
                if (match.captured(1) != u"7") // some models repeat the question before they answer it
                    reply += u"**%1**\n%2\n"_s.arg(match.captured(), match.captured(2).toUpper());
            }
            return LlmServer::saying(reply.isEmpty() ? request.prompt().toUpper() : reply);
        });
        const Job job;
        QCOMPARE(job.run(server, u"--hierarchy=birds-200 --economical"_s).status, 0);
        qsizetype count = 0;
        for (const QList<Description> &descriptions : job.result()) {
            count += descriptions.size();
            for (const Description &description : descriptions)
                QCOMPARE(description.text, description.question.toUpper());
        }
        QCOMPARE_GE(count, 10 * server.requests().size());
    }

    void buildsLevelsThatIdentifyCanUse()
    {
        const Scratch scratch;
        const QString tree =
            scratch.write(u"tree.json"_s, R"({"name": "r", "children": [{"name": "lone"}, {"name": "x", "children": [
            {"name": "y", "children": [{"name": "owl"}, {"name": "jay"}]}, {"name": "tit"}, {"name": "wren"}]}]})");
        const LlmServer server([](const Request &request) {
            return request.prompt().startsWith(u"Sum up") ? LlmServer::saying(u"small birds"_s)
                                                          : LlmServer::saying(u"- wings\n- cut o"_s, "length");
        });
        for (const QString &method : {u"hiet"_s, u"hiec"_s}) {
            const Job job;
            const QString options = u"--hierarchy=%1 --method=%2 --model=%3"_s.arg(tree, method, tinyModel());
            QCOMPARE(job.run(server, options).status, 0);
            const qsizetype asked = server.requests().size();
            QCOMPARE(job.run(server, options).status, 0);
            QCOMPARE(server.requests().size(), asked);

            QStringList against;
            for (const Description &description : job.result().value(u"owl"_s)) {
                if (description.enabled && description.level > 0)
                    against.append(
                        QRegularExpression(u"owl from (.*) in a photo"_s).match(description.question).captured(1));
            }
            QVERIFY(method == u"hiec" || against == QStringList({u"small birds"_s, u"jay"_s}));
            QCOMPARE_GE(
                std::ranges::count_if(job.result(), [](const QList<Description> &all) { return all.last().level > 0; }),
                2);
            const QStringList identify{u"identify"_s, testData(u"pictures/wide.png"_s), u"--descriptions"_s,
                                       job.path()};
            QCOMPARE(ProgramRun::of(identify + options.split(u' ')).complaints(), QStringList());
        }
    }

private:
    EmptyCache m_cache;
    ScopedVariable m_openAiKey{"OPENAI_API_KEY", u"o-key"_s};
    ScopedVariable m_anthropicKey{"ANTHROPIC_API_KEY", u"a-key"_s};
    ScopedVariable m_geminiKey{"GEMINI_API_KEY", u"g-key"_s};
};

QTEST_GUILESS_MAIN(TestDescribe)
#include "tst_describe.moc"
