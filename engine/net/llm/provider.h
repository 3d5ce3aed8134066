#pragma once

#include "engine/base/json.h"

#include <QUrl>

namespace taxoscope {

struct LlmRequest
{
    /// Of the prompt, at four letters each.
    [[nodiscard]] qsizetype estimatedTokens() const { return prompt.size() / 4; }

    QString prompt;
    int maxTokens = 0;
    double temperature = 1;
    QStringList stops = {};
};

struct LlmAnswer
{
    enum class End : std::uint8_t { None, Complete, OutOfTokens, Refused };

    QString text;
    End end = End::None;
};

/// One LLM service's wire format. Each is defined in a file of its own, and listed in `providers()`.
struct Provider
{
    /// A part of the body that some models reject, and the pattern by which their error names it.
    struct OptionalField
    {
        std::string pointer;
        QString pattern;
    };

    QString name;
    QString title;
    QUrl url; // with the version's path, which is added to a user's URL that has none
    QByteArrayList keyVariables;
    std::function<QString(const QString &model)> path;
    std::function<QByteArrayList(const QByteArray &key)> headers;
    std::function<Json(const LlmRequest &, const QString &model)> body;
    /// Adds one event of the stream to the answer.
    std::function<void(const Json &, LlmAnswer &)> read;
    std::vector<OptionalField> optionalFields;
    QString modelsPath;
};

[[nodiscard]] const std::vector<Provider> &providers();

/// `name` must be one of theirs.
[[nodiscard]] const Provider &providerNamed(const QString &name);

[[nodiscard]] Provider openAiProvider();
[[nodiscard]] Provider compatibleProvider();
[[nodiscard]] Provider anthropicProvider();
[[nodiscard]] Provider geminiProvider();

} // namespace taxoscope
