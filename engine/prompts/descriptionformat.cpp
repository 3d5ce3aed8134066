#include "engine/prompts/descriptionformat.h"

#include "engine/base/json.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Description parseEntry(const Json &json, int level)
{
    if (!json.is_object())
        return {json.get<QString>(), {}, level};
    return {json.at("text").get<QString>(),    json.value("group", QString()), json.value("level", level),
            json.value("question", QString()), json.value("model", QString()), json.value("enabled", true)};
}

/// A list of entries, or of such lists with one for each level. Throws.
QList<Description> parseList(const Json &json)
{
    QList<Description> descriptions;
    int level = 0;
    for (const Json &item : json.get_ref<const Json::array_t &>()) {
        for (const Json &entry : item.is_array() ? item : Json::array({item}))
            descriptions.append(parseEntry(entry, level));
        level += item.is_array() ? 1 : 0;
    }
    return descriptions;
}

} // namespace

Result<DescriptionsByName> parseDescriptions(const QString &text, const QString &source)
{
    return parseJson(text, source).and_then([&](const Json &json) -> Result<DescriptionsByName> {
        DescriptionsByName set;
        QString name = QString::fromLatin1(json.type_name());
        try {
            for (const auto &[key, list] : json.get_ref<const Json::object_t &>()) {
                name = QString::fromStdString(key);
                set.insert(name, parseList(list));
            }
        } catch (const Json::exception &) {
            return failure(
                Tr::tr(R"(%1 is not a file of descriptions (see “%2”); write it as {"class": ["text", …], …}.)")
                    .arg(source, name));
        }
        return set;
    });
}

QString formatDescriptions(const DescriptionsByName &set)
{
    QStringList classes;
    for (const auto &[name, descriptions] : set.asKeyValueRange()) {
        QStringList entries;
        for (const Description &entry : descriptions) {
            entries.append(toText({{"text", entry.text},
                                   {"enabled", entry.enabled && !entry.proposed},
                                   {"group", entry.group},
                                   {"level", entry.level},
                                   {"question", entry.question},
                                   {"model", entry.model}}));
        }
        classes.append(toText(name) + u": "_s + jsonArray(entries));
    }
    return u'{' + classes.join(u",\n ") + u"}\n"_s;
}

} // namespace taxoscope
