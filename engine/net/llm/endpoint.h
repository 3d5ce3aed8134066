#pragma once

#include "engine/net/llm/llmchoice.h"
#include "engine/net/llm/provider.h"

#include <stop_token>

namespace taxoscope {

/// Where an LLM service is, and the key that may go there. Calls block.
struct Endpoint
{
    /// Takes the key that is given, or that from `keepKey`, the keyring or the environment, in that order.
    [[nodiscard]] static Result<Endpoint> open(const LlmChoice &choice, const std::stop_token &stop,
                                               const QByteArray &key = {});

    /// For this address alone; an empty key forgets it. If the keyring fails, the key still serves this process.
    [[nodiscard]] static Result<> keepKey(const LlmChoice &choice, const QByteArray &key, const std::stop_token &stop);

    [[nodiscard]] Result<QStringList> listModels(const std::stop_token &stop) const;

    const Provider *provider = nullptr;
    QUrl url;
    QByteArray key = {};
};

/// The first model of each server that answers at the usual ports of this machine, or at the addresses in
/// TAXOSCOPE_LLM_SERVERS. Sends no key.
[[nodiscard]] QList<LlmChoice> findLocalServers(const std::stop_token &stop);

} // namespace taxoscope
