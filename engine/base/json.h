#pragma once

#include "engine/base/result.h"

#include <nlohmann/json.hpp>

template<>
struct nlohmann::adl_serializer<QString>
{
    // NOLINTBEGIN(readability-identifier-naming): the library's names
    static void to_json(auto &json, const QString &text) { json = text.toStdString(); }

    static void from_json(const auto &json, QString &text)
    {
        text = QString::fromStdString(json.template get<std::string>());
    }
    // NOLINTEND(readability-identifier-naming)
};

namespace taxoscope {

using Json = nlohmann::json;

/// For output, where the order of keys helps the reader.
using OrderedJson = nlohmann::ordered_json;

/// `source` names the text in a failure.
[[nodiscard]] Result<Json> parseJson(const QString &text, const QString &source);
[[nodiscard]] Result<Json> readJsonFile(const QString &path);

/// The text at a JSON pointer; empty where there is none.
[[nodiscard]] QString textAt(const Json &json, const std::string &pointer);

/// The elements of an array at a JSON pointer; none where there is no array.
[[nodiscard]] const Json &arrayAt(const Json &json, const char *pointer);

/// On one line, unless `indent` is given.
[[nodiscard]] QString toText(const OrderedJson &json, int indent = -1);

/// Joins elements that are already text, one to a line. A tree of values for a long array would take far more memory.
[[nodiscard]] QString jsonArray(const QStringList &elements);

/// The library's message without its error number.
[[nodiscard]] QString describe(const Json::exception &error);

} // namespace taxoscope
