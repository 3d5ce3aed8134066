#include "engine/prompts/descriptions.h"

#include "engine/base/json.h"
#include "engine/hierarchy/leafmatcher.h"

#include <algorithm>

namespace taxoscope {
namespace {

bool isListOfTexts(const Json &json)
{
    return json.is_array() && std::ranges::all_of(json, &Json::is_string);
}

/// Takes a list of texts, or a list of such lists with one for each level.
std::optional<QList<Description>> parseList(const Json &json, const QString &group)
{
    if (!json.is_array())
        return std::nullopt;
    QList<Description> descriptions;
    int level = 0;
    for (const Json &texts : isListOfTexts(json) ? Json::array({json}) : json) {
        if (!isListOfTexts(texts))
            return std::nullopt;
        for (const QString &text : texts.get<QStringList>()) {
            if (!text.trimmed().isEmpty())
                descriptions.append({text, group, level});
        }
        ++level;
    }
    return descriptions;
}

Result<> addFile(Descriptions &descriptions, const DescriptionFile &file, const LeafMatcher &matcher)
{
    const Result<Json> json = readJsonFile(file.path);
    if (!json)
        return failure(json.error());
    const auto malformed = [&](const QString &place) {
        return failure(Tr::tr(R"(%1 is not a file of descriptions (see “%2”); write it as {"class": ["text", …], …}.)")
                           .arg(file.path, place));
    };
    if (!json->is_object())
        return malformed(QString::fromLatin1(json->type_name()));

    QStringList unmatched;
    for (const auto &[key, value] : json->items()) {
        const QString name = QString::fromStdString(key);
        const auto list = parseList(value, questionGroups().contains(file.tag) ? file.tag : QString());
        if (!list)
            return malformed(name);
        const QList<NodeId> leaves = matcher.leavesNamed(name);
        for (const NodeId leaf : leaves)
            descriptions.byLeaf[leaf] += *list;
        if (leaves.isEmpty())
            unmatched.append(name);
    }
    if (unmatched.size() == std::ssize(*json))
        return failure(Tr::tr("%1 describes no class of this hierarchy; choose the hierarchy that it was written for.")
                           .arg(file.path));
    if (!unmatched.isEmpty()) {
        descriptions.warnings.append(Tr::tr("Names in %1 that match no class: %2, such as “%3”.")
                                         .arg(file.path, QString::number(unmatched.size()), unmatched.first()));
    }
    return {};
}

} // namespace

Result<Descriptions> Descriptions::read(const MethodChoice &method, const HierarchyPtr &hierarchy)
{
    Descriptions descriptions;
    std::optional<LeafMatcher> matcher;
    for (const DescriptionFile &file : method.descriptions) {
        const QString user = questionGroups().contains(file.tag) ? QStringLiteral("haprompts") : file.tag;
        if (!user.isEmpty() && user != method.name)
            continue;
        if (const Result<> added = addFile(descriptions, file, matcher ? *matcher : matcher.emplace(hierarchy)); !added)
            return failure(added.error());
    }
    return descriptions;
}

} // namespace taxoscope
