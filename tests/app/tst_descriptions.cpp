#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "engine/net/llm/endpoint.h"
#include "engine/prompts/descriptionformat.h"
#include "tests/support/llmserver.h"
#include "tests/support/program.h"

#include <future>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

using Request = LlmServer::Request;
using Reply = LlmServer::Reply;

Result<QStringList> modelsAt(const LlmChoice &choice)
{
    auto listing = std::async(
        [&] { return Endpoint::open(choice, {}).and_then(std::bind_back(&Endpoint::listModels, std::stop_token())); });
    std::ignore =
        QTest::qWaitFor([&] { return listing.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }, 60'000);
    return listing.get();
}

} // namespace

class TestDescriptions : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fetchesThePublishedFilesOnce()
    {
        const EmptyCache cache;
        QByteArray body = "<html>Log in</html>";
        const LlmServer server([&](const Request &) { return Reply{body}; });
        const ScopedVariable home("TAXOSCOPE_PUBLISHED_URL", server.url());
        const auto identify = [](const QString &classes) {
            return ProgramRun::of({u"identify"_s, testData(u"pictures/wide.png"_s), u"--model"_s, tinyModel(), classes,
                                   u"--method=cupl"_s, u"--descriptions=published"_s});
        };
        VERIFY_CONTAINS(identify(u"--labels=a,b"_s).errors, u"published only for");
        VERIFY_CONTAINS(identify(u"--hierarchy=birds-200"_s).errors, u"not valid JSON");
        body = R"({"mallard": ["a duck"]})";
        for (int run = 0; run < 2; ++run)
            VERIFY_CONTAINS(identify(u"--hierarchy=birds-200"_s).errors, u"lack of descriptions: 199");
        QCOMPARE(server.requests().size(), 2);
        QVERIFY(server.requests().last().head.startsWith("GET /CuPL/cub-200-cupl-0.99-temp-50-mtokens.json"));
    }

    void checkListsFlawsAndWritesACleanedFile()
    {
        const Scratch scratch;
        const QString file = scratch.write(u"d.json"_s, R"({"owl": ["a brown owl", "A brown owl.", "a white owl"]})");
        const LlmServer server([](const Request &) { return LlmServer::saying(u"Text 1 is about owls."_s); });
        const ProgramRun run = ProgramRun::of({u"check"_s, u"--labels=owl"_s, u"--model"_s, tinyModel(),
                                               u"--descriptions"_s, file, u"--format=json"_s, u"--llm=m"_s, u"--url"_s,
                                               server.url(), u"--cleaned"_s, scratch.path(u"clean.json"_s)});
        QCOMPARE(run.json().dump(), R"([{"flaw":"A duplicate","leaf":"owl","text":"A brown owl."}])");
        VERIFY_CONTAINS(run.errors, u"no readable verdict: 2");
        const QList<Description> cleaned =
            valueOf(parseDescriptions(valueOf(readTextFile(scratch.path(u"clean.json"_s))), {})).first();
        QCOMPARE(cleaned.size(), 3);
        QVERIFY(cleaned[0].enabled && !cleaned[1].enabled && cleaned[2].enabled);
    }

    void autoDropsDescriptionsThatHarmTheValidationPhotos()
    {
        const Scratch scratch;
        for (int index = 0; index < 5; ++index) {
            scratch.draw(u"set/red circle/%1.png"_s.arg(index), QColor(255 - index, 0, 0));
            scratch.draw(u"set/blue circle/%1.png"_s.arg(index), QColor(0, 0, 255 - index));
        }
        const QString swapped =
            scratch.write(u"d.json"_s, R"({"red circle": ["a blue circle"], "blue circle": ["a red circle"]})");
        const QStringList arguments{
            u"evaluate"_s, scratch.path(u"set"_s), u"--labels=red circle,blue circle"_s, u"--descriptions"_s,
            swapped,       u"--format=json"_s};
        QCOMPARE(ProgramRun::of(arguments + QStringList(u"--description-weight=1"_s))
                     .json()
                     .at("results")
                     .at(0)
                     .at("top1")
                     .get<int>(),
                 0);
        const ProgramRun tuned = ProgramRun::of(arguments + QStringList{u"--validation"_s, scratch.path(u"set"_s)});
        QCOMPARE(tuned.json().at("results").at(0).at("top1").get<int>(), 100);
        VERIFY_CONTAINS(tuned.errors, u"Chose for auto: bare names");
    }

    void listsModelsAndFollowsNoRedirectWithAKey()
    {
        const ScopedVariable key("TAXOSCOPE_LLM_KEY", u"secret"_s);
        const ScopedVariable none("ANTHROPIC_API_KEY", {});
        VERIFY_CONTAINS(errorOf(Endpoint::open({u"anthropic"_s}, {})), u"no key");
        const LlmServer gemini([](const Request &) {
            return Reply{R"({"models": [{"name": "models/flash", "supportedGenerationMethods": ["generateContent"]},
                                        {"name": "models/embedder", "supportedGenerationMethods": ["embedContent"]}]})"};
        });
        QCOMPARE(valueOf(modelsAt({u"gemini"_s, gemini.url()})), QStringList(u"flash"_s));
        const LlmServer redirecting(
            [&](const Request &) { return Reply{{}, 302, "Location: " + gemini.url().toUtf8() + "\r\n"}; });
        VERIFY_CONTAINS(errorOf(modelsAt({u"anthropic"_s, redirecting.url()})), u"HTTP 302");
        QCOMPARE(gemini.requests().size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestDescriptions)
#include "tst_descriptions.moc"
