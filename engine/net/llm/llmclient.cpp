#include "engine/net/llm/llmclient.h"

#include "engine/net/llm/eventstream.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

/// Waiting does not help with these, though most come as HTTP 429.
bool isBillingError(const QString &error)
{
    static const QRegularExpression signs(
        u"insufficient_quota|credit.balance|(spend|usage)_limit_exceeded|billing_error|PerDay"_s);
    return error.contains(signs);
}

/// Gemini puts its wait in the body.
std::chrono::milliseconds delayIn(const QString &error)
{
    static const QRegularExpression delay(uR"("retryDelay"\s*:\s*"(\d{1,3}))"_s);
    const QRegularExpressionMatch match = delay.match(error);
    return match.hasMatch() ? std::chrono::seconds(match.captured(1).toInt() + 1) : 0s;
}

QString withoutThoughts(QString text)
{
    static const QRegularExpression thoughts(uR"((?s)\A(.*?</think>|\s*<think>.*))"_s);
    return text.remove(thoughts).trimmed();
}

} // namespace

Result<std::unique_ptr<LlmClient>> LlmClient::open(const LlmChoice &choice, Notify notify, const std::stop_token &abort)
{
    return Endpoint::open(choice, abort).transform([&](const Endpoint &endpoint) {
        return std::make_unique<LlmClient>(endpoint, choice.model, std::move(notify), abort);
    });
}

LlmClient::LlmClient(const Endpoint &endpoint, QString model, Notify notify, std::stop_token abort)
    : m_provider(*endpoint.provider)
    , m_url(endpoint.url.toString() + m_provider.path(model))
    , m_model(std::move(model))
    , m_key(endpoint.key)
    , m_notify(std::move(notify))
    , m_abort(std::move(abort))
{
}

Result<LlmAnswer> LlmClient::ask(const LlmRequest &request, const std::stop_token &stop, const Notify &watch)
{
    constexpr int mostFailures = 4;
    constexpr int mostRateLimits = 30;
    std::chrono::milliseconds pauseForAll{};
    for (int failures = 0, rateLimits = 0; waitForTurn(std::exchange(pauseForAll, {}), stop);) {
        const Json body = bodyFor(request);
        const Attempt last = attempt(body, watch);
        if (last.error.isEmpty() && last.answer.end != LlmAnswer::End::None)
            return LlmAnswer{withoutThoughts(last.answer.text), last.answer.end};
        if (m_abort.stop_requested())
            break;
        if (last.error.contains(u"\"content_filter\""))
            return LlmAnswer{{}, LlmAnswer::End::Refused};
        if (dropRejectedField(body, last))
            continue;

        const HttpResponse response = last.response.value_or(HttpResponse{200});
        const bool mayPass = (response.succeeded() || response.isWorthRetrying()) && !isBillingError(last.error);
        if (!mayPass || failures == mostFailures || rateLimits == mostRateLimits)
            return failure(explain(last));
        if (response.status == 429)
            pauseForAll = std::max(retryDelay(rateLimits++, response), delayIn(last.error));
        else if (!sleepUnlessStopped(retryDelay(failures++, response), stop))
            break;
    }
    return stopped();
}

Json LlmClient::bodyFor(const LlmRequest &request)
{
    Json body = m_provider.body(request, m_model);
    const std::scoped_lock lock(m_mutex);
    for (const std::string &field : m_droppedFields) {
        const Json::json_pointer pointer(field);
        body.at(pointer.parent_pointer()).erase(pointer.back());
    }
    return body;
}

LlmClient::Attempt LlmClient::attempt(const Json &body, const Notify &watch) const
{
    constexpr qsizetype longestStream = 20'000'000;
    Attempt result;
    EventStream stream;
    qsizetype received = 0;
    const auto receive = [&](const HttpResponse &, QByteArrayView chunk) {
        for (const QByteArray &data : stream.feed(chunk)) {
            const Json event = Json::parse(data.toStdString(), nullptr, /*allow_exceptions=*/false);
            if (event.contains("error") && !event.at("error").is_null())
                result.error = QString::fromUtf8(data);
            m_provider.read(event, result.answer);
        }
        if (watch)
            watch(withoutThoughts(result.answer.text));
        return (received += chunk.size()) < longestStream;
    };
    // A local server answers one question at a time, and says nothing to the others meanwhile.
    result.response = send({m_url, m_provider.headers(m_key) << "Content-Type: application/json", receive,
                            QByteArray::fromStdString(body.dump()), 30min},
                           m_abort);
    if (result.response && !result.response->succeeded())
        result.error = QString::fromUtf8(result.response->errorBody);
    return result;
}

bool LlmClient::dropRejectedField(const Json &body, const Attempt &failed)
{
    if (!failed.response || (failed.response->status != 400 && failed.response->status != 422))
        return false;
    const auto rejected = std::ranges::find_if(m_provider.optionalFields, [&](const Provider::OptionalField &field) {
        return body.contains(Json::json_pointer(field.pointer))
            && failed.error.contains(QRegularExpression(field.pattern, QRegularExpression::CaseInsensitiveOption));
    });
    if (rejected == m_provider.optionalFields.end())
        return false;
    const std::scoped_lock lock(m_mutex);
    if (m_droppedFields.insert(rejected->pointer).second)
        m_notify(Tr::tr("%1 rejects the setting “%2”, so it is left out.")
                     .arg(m_model, QString::fromStdString(rejected->pointer).section(u'/', -1)));
    return true;
}

bool LlmClient::waitForTurn(std::chrono::milliseconds pauseForAll, const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    m_pause = std::max(m_pause, QDeadlineTimer(pauseForAll));
    const std::chrono::milliseconds rest(m_pause.remainingTime());
    lock.unlock();
    return sleepUnlessStopped(rest, stop);
}

QString LlmClient::explain(const Attempt &failed) const
{
    if (!failed.response)
        return Tr::tr("Cannot reach %1 (%2); check the address and the network, and try again.")
            .arg(m_url.host(), failed.response.error());
    if (failed.response->succeeded() && failed.error.isEmpty())
        return Tr::tr("%1 sends no complete answer; check that it is a server of the kind “%2”.")
            .arg(m_url.host(), m_provider.name);
    QString said = textAt(Json::parse(failed.error.toStdString(), nullptr, false), "/error/message");
    if (said.isEmpty())
        said = failed.error;
    if (!m_key.isEmpty())
        said.replace(QString::fromUtf8(m_key), u"…"_s);
    said = u"HTTP %1: %2"_s.arg(failed.response->status).arg(said.simplified().left(300));
    if (isBillingError(failed.error))
        return Tr::tr("The credit or quota at %1 is used up (%2); add to it or wait, and try again.")
            .arg(m_url.host(), said);
    return Tr::tr("%1 does not answer (%2); check the model's name and the key, and try again.")
        .arg(m_url.host(), said);
}

} // namespace taxoscope
