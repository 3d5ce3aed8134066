#include "engine/net/llm/provider.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Json messageBody(const LlmRequest &request, const QString &model)
{
    Json body = {{"model", model},
                 {"messages", {{{"role", "user"}, {"content", request.prompt}}}},
                 {"stream", true},
                 {"temperature", request.temperature},
                 {"thinking", {{"type", "disabled"}}},
                 {"max_tokens", request.maxTokens}};
    if (!request.stops.isEmpty())
        body["stop_sequences"] = request.stops;
    return body;
}

void readEvent(const Json &event, LlmAnswer &answer)
{
    if (textAt(event, "/delta/type") == u"text_delta")
        answer.text += textAt(event, "/delta/text");
    if (const QString reason = textAt(event, "/delta/stop_reason"); reason == u"refusal")
        answer.end = LlmAnswer::End::Refused;
    else if (!reason.isEmpty())
        answer.end = reason == u"max_tokens" ? LlmAnswer::End::OutOfTokens : LlmAnswer::End::Complete;
}

} // namespace

Provider anthropicProvider()
{
    return {u"anthropic"_s,
            u"Anthropic"_s,
            QUrl(u"https://api.anthropic.com/v1"_s),
            {"ANTHROPIC_API_KEY"},
            [](const QString &) { return u"/messages"_s; },
            [](const QByteArray &key) { return QByteArrayList{"x-api-key: " + key, "anthropic-version: 2023-06-01"}; },
            messageBody,
            readEvent,
            {{"/temperature", u"temperature|sampling"_s},
             {"/thinking", u"thinking"_s},
             {"/stop_sequences", u"stop_sequences"_s}},
            u"/models?limit=1000"_s};
}

} // namespace taxoscope
