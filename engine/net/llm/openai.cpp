#include "engine/net/llm/provider.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Json chatBody(const char *tokenLimit, const LlmRequest &request, const QString &model)
{
    Json body = {{"model", model},
                 {"messages", {{{"role", "user"}, {"content", request.prompt}}}},
                 {"stream", true},
                 {"temperature", request.temperature},
                 {"reasoning_effort", "none"},
                 {tokenLimit, request.maxTokens}};
    if (!request.stops.isEmpty())
        body["stop"] = request.stops;
    return body;
}

void readChunk(const Json &chunk, LlmAnswer &answer)
{
    answer.text += textAt(chunk, "/choices/0/delta/content");
    // Not every compatible server sends [DONE], so the reason marks the end.
    const QString reason = textAt(chunk, "/choices/0/finish_reason");
    if (reason == u"content_filter" || !textAt(chunk, "/choices/0/delta/refusal").isEmpty())
        answer.end = LlmAnswer::End::Refused;
    else if (!reason.isEmpty() && answer.end == LlmAnswer::End::None)
        answer.end = reason == u"length" ? LlmAnswer::End::OutOfTokens : LlmAnswer::End::Complete;
}

} // namespace

Provider openAiProvider()
{
    return {
        u"openai"_s,
        u"OpenAI"_s,
        QUrl(u"https://api.openai.com/v1"_s),
        {"OPENAI_API_KEY"},
        [](const QString &) { return u"/chat/completions"_s; },
        [](const QByteArray &key) {
            return key.isEmpty() ? QByteArrayList() : QByteArrayList{"Authorization: Bearer " + key};
        },
        std::bind_front(chatBody, "max_completion_tokens"),
        readChunk,
        {{"/reasoning_effort", u"reasoning|think"_s}, {"/temperature", u"temperature"_s}, {"/stop", uR"(\bstop\b)"_s}},
        u"/models"_s};
}

/// Ollama, llama.cpp and the like. Ollama ignores OpenAI's newer name for the token limit.
Provider compatibleProvider()
{
    Provider provider = openAiProvider();
    provider.name = u"compatible"_s;
    provider.title = u"Ollama, llama.cpp, LM Studio, …"_s;
    provider.url = QUrl(u"http://localhost:11434/v1"_s);
    provider.keyVariables = {};
    provider.body = std::bind_front(chatBody, "max_tokens");
    return provider;
}

} // namespace taxoscope
