#include "engine/base/json.h"

#include "engine/base/files.h"

namespace taxoscope {

Result<Json> parseJson(const QString &text, const QString &source)
{
    try {
        return Json::parse(text.toStdString());
    } catch (const Json::exception &error) {
        return failure(Tr::tr("%1 is not valid JSON (%2); correct it and try again.").arg(source, describe(error)));
    }
}

Result<Json> readJsonFile(const QString &path)
{
    return readTextFile(path).and_then([&](const QString &text) { return parseJson(text, path); });
}

QString textAt(const Json &json, const std::string &pointer)
{
    const Json::json_pointer place(pointer);
    return json.contains(place) && json.at(place).is_string() ? json.at(place).get<QString>() : QString();
}

const Json &arrayAt(const Json &json, const char *pointer)
{
    static const Json none = Json::array();
    const Json::json_pointer place(pointer);
    return json.contains(place) && json.at(place).is_array() ? json.at(place) : none;
}

QString toText(const OrderedJson &json, int indent)
{
    return QString::fromStdString(json.dump(indent));
}

QString jsonArray(const QStringList &elements)
{
    if (elements.isEmpty())
        return QStringLiteral("[]");
    // The whole can run to hundreds of megabytes, so it is put together once.
    QStringList parts = elements;
    parts.first().prepend(u"[\n  ");
    parts.last().append(u']');
    return parts.join(u",\n  ");
}

QString describe(const Json::exception &error)
{
    constexpr int longest = 200; // a parse error quotes the text that it read
    return QString::fromUtf8(error.what()).section(QStringLiteral("] "), 1).left(longest);
}

} // namespace taxoscope
