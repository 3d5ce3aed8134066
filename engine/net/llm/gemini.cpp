#include "engine/net/llm/provider.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Json contentBody(const LlmRequest &request, const QString & /*model*/)
{
    Json settings = {{"maxOutputTokens", request.maxTokens},
                     {"temperature", request.temperature},
                     {"thinkingConfig", {{"thinkingBudget", 0}}}};
    if (!request.stops.isEmpty())
        settings["stopSequences"] = request.stops;
    return {{"contents", {{{"role", "user"}, {"parts", {{{"text", request.prompt}}}}}}},
            {"generationConfig", settings}};
}

void readChunk(const Json &chunk, LlmAnswer &answer)
{
    if (const Json::json_pointer parts("/candidates/0/content/parts"); chunk.contains(parts)) {
        for (const Json &part : chunk.at(parts)) {
            if (!part.contains("thought") || part.at("thought") != true)
                answer.text += textAt(part, "/text");
        }
    }
    const QString reason = textAt(chunk, "/candidates/0/finishReason") + textAt(chunk, "/promptFeedback/blockReason");
    if (reason == u"STOP")
        answer.end = LlmAnswer::End::Complete;
    else if (!reason.isEmpty())
        answer.end = reason == u"MAX_TOKENS" ? LlmAnswer::End::OutOfTokens : LlmAnswer::End::Refused;
}

QString pathFor(const QString &model)
{
    return u"/models/%1:streamGenerateContent?alt=sse"_s.arg(
        QString::fromLatin1(QUrl::toPercentEncoding(model.section(u'/', -1))));
}

} // namespace

Provider geminiProvider()
{
    return {u"gemini"_s,
            u"Google Gemini"_s,
            QUrl(u"https://generativelanguage.googleapis.com/v1beta"_s),
            {"GEMINI_API_KEY", "GOOGLE_API_KEY"},
            pathFor,
            [](const QByteArray &key) { return QByteArrayList{"x-goog-api-key: " + key}; },
            contentBody,
            readChunk,
            {{"/generationConfig/thinkingConfig", u"thinking|budget"_s}},
            u"/models?pageSize=1000"_s};
}

} // namespace taxoscope
