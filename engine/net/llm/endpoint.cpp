#include "engine/net/llm/endpoint.h"

#include "engine/net/http.h"
#include "engine/net/llm/keyring.h"

#include <algorithm>
#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

std::mutex typedKeysMutex;

QHash<QString, QByteArray> &typedKeys()
{
    static QHash<QString, QByteArray> byOrigin;
    return byOrigin;
}

Result<Endpoint> locate(const LlmChoice &choice)
{
    const Provider &provider = providerNamed(choice.provider);
    QUrl url = choice.url.isEmpty() ? provider.url : QUrl(choice.url).adjusted(QUrl::StripTrailingSlash);
    if (!url.scheme().startsWith(u"http") || url.host().isEmpty())
        return failure(Tr::tr("That is not the address of an LLM server; write it as http://localhost:11434/v1."));
    if (url.path().size() <= 1)
        url.setPath(provider.url.path());
    return Endpoint{&provider, url};
}

QString originOf(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

/// A provider's own key goes to that provider, or to a gateway on this machine, and nowhere else. Ours is for a server
/// that the user names, and never goes to a provider.
QByteArray keyInEnvironment(const Provider &provider, const QUrl &url)
{
    const bool isLocal = QStringList{u"localhost"_s, u"127.0.0.1"_s, u"::1"_s}.contains(url.host());
    const bool isOwn = url.scheme() == provider.url.scheme() && url.authority() == provider.url.authority();
    QByteArrayList variables = isOwn || isLocal ? provider.keyVariables : QByteArrayList();
    if (!isOwn || provider.keyVariables.isEmpty())
        variables.append("TAXOSCOPE_LLM_KEY");
    for (const QByteArray &variable : variables) {
        if (const QByteArray key = qgetenv(variable.constData()).simplified(); !key.isEmpty())
            return key;
    }
    return {};
}

QByteArray typedKey(const QUrl &url)
{
    const std::scoped_lock lock(typedKeysMutex);
    return typedKeys().value(originOf(url));
}

/// Gemini has "models" with a "name"; the others "data" with an "id".
QStringList modelsIn(const Json &reply)
{
    QStringList names;
    for (const Json &model : reply.is_object() ? reply.value("data", reply.value("models", Json())) : Json()) {
        const char *abilities = "supportedGenerationMethods";
        if (model.contains(abilities) && !std::ranges::contains(model.at(abilities), Json("generateContent")))
            continue;
        names.append(model.contains("id") ? textAt(model, "/id") : textAt(model, "/name").section(u'/', -1));
    }
    names.removeAll(QString());
    return names;
}

} // namespace

Result<Endpoint> Endpoint::open(const LlmChoice &choice, const std::stop_token &stop, const QByteArray &key)
{
    return locate(choice).and_then([&](Endpoint endpoint) -> Result<Endpoint> {
        const Provider &provider = *endpoint.provider;
        endpoint.key = key.simplified().isEmpty() ? typedKey(endpoint.url) : key.simplified();
        if (endpoint.key.isEmpty())
            endpoint.key = keyring::find(originOf(endpoint.url), stop).simplified();
        if (endpoint.key.isEmpty())
            endpoint.key = keyInEnvironment(provider, endpoint.url);
        if (endpoint.key.isEmpty() && choice.url.isEmpty() && !provider.keyVariables.isEmpty())
            return failure(Tr::tr("There is no key for %1; set %2, or enter one in the window's LLM settings.")
                               .arg(provider.name, provider.keyVariables.first()));
        return endpoint;
    });
}

Result<> Endpoint::keepKey(const LlmChoice &choice, const QByteArray &key, const std::stop_token &stop)
{
    return locate(choice).and_then([&](const Endpoint &endpoint) {
        {
            const std::scoped_lock lock(typedKeysMutex);
            typedKeys().insert(originOf(endpoint.url), key.simplified());
        }
        return keyring::store(originOf(endpoint.url), key.simplified(), stop);
    });
}

Result<QStringList> Endpoint::listModels(const std::stop_token &stop) const
{
    return fetch({.url = QUrl(url.toString() + provider->modelsPath),
                  .headers = provider->headers(key),
                  .patience = 10s,
                  .followsRedirects = false},
                 stop)
        .transform([](const QByteArray &body) { return modelsIn(Json::parse(body.toStdString(), nullptr, false)); })
        .transform_error([&](const QString &cause) {
            return Tr::tr("%1 lists no models (%2); check the address and the key.").arg(url.host(), cause);
        });
}

QList<LlmChoice> findLocalServers(const std::stop_token &stop)
{
    // Ollama, llama.cpp now and formerly, LM Studio, and Transformers or vLLM.
    const QString usual = u"http://localhost:11434 http://localhost:9931 http://localhost:8080 "
                          "http://localhost:1234 http://localhost:8000"_s;
    QList<LlmChoice> found;
    for (const QString &url : qEnvironmentVariable("TAXOSCOPE_LLM_SERVERS", usual).split(u' ', Qt::SkipEmptyParts)) {
        const auto models =
            locate({.url = url}).and_then([&](const Endpoint &server) { return server.listModels(stop); });
        if (models && !models->isEmpty())
            found.append({.url = url, .model = models->first()});
    }
    return found;
}

} // namespace taxoscope
