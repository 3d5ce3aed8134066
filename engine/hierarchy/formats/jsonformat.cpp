#include "engine/hierarchy/formats/jsonformat.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/hierarchy/formats/format.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

using Flag = std::pair<std::string_view, bool Taxon::*>;
constexpr std::array flags{Flag("off", &Taxon::isOff), Flag("cap", &Taxon::isCap),
                           Flag("unlisted", &Taxon::isUnlisted)};

Result<Prompting> readPrompting(const Json &root)
{
    Prompting prompting;
    if (const Json domain = root.value("domain", Json()); domain.is_string())
        prompting.domain = domain.get<QString>().trimmed();
    else if (!domain.is_null())
        return failure(Tr::tr(R"("domain" has the wrong form; write it as "bird")"));
    for (const Json &form : root.value("templates", Json())) {
        // OpenAI's lists mark the place of the name with bare braces.
        prompting.templates.append(form.is_string() ? form.get<QString>().replace(u"{}"_s, u"{name}"_s) : QString());
        if (!prompting.templates.last().contains(u"{name}"))
            return failure(Tr::tr(R"(a template has no place for the name; write each as "a photo of a {name}.")"));
    }
    return prompting;
}

/// Gives the form that the value should have had, if it has another.
QString readTaxonKey(Taxon &taxon, const std::string &key, const Json &value)
{
    const auto holdsTexts = [&] { return std::ranges::all_of(value, &Json::is_string); };
    if (key == "rank" || key == "scientificName") {
        if (!value.is_string())
            return u"\"…\""_s;
        (key == "rank" ? taxon.rank : taxon.scientificName) = value.get<QString>();
    } else if (key == "synonyms" || key == "aliases") {
        if (!value.is_array() || !holdsTexts())
            return uR"(["…", "…"])"_s;
        (key == "synonyms" ? taxon.synonyms : taxon.aliases) = value.get<QStringList>();
    } else if (key == "commonNames") {
        if (!value.is_object() || !holdsTexts())
            return uR"({"en": "…"})"_s;
        for (const auto &[language, text] : value.items())
            taxon.commonNames.insert(QString::fromStdString(language), text.get<QString>());
        taxon.commonNames.removeIf([](const auto &entry) { return entry.value().trimmed().isEmpty(); });
    }
    return {};
}

/// The same for the keys that steer a class's scoring.
QString readScoringKey(Taxon &taxon, const std::string &key, const Json &value)
{
    if (const auto *flag = std::ranges::find(flags, key, &Flag::first); flag != flags.end()) {
        taxon.*flag->second = value == true;
        return value.is_boolean() ? QString() : u"true"_s;
    }
    if (!value.is_object() || !std::ranges::all_of(value, &Json::is_number_integer))
        return uR"({"a name": 12})"_s;
    for (const auto &[name, count] : value.items())
        taxon.frequencies.insert(QString::fromStdString(name), count.get<qint64>());
    return {};
}

/// Failures say what is wrong and how to mend it, but not in which file.
class JsonTreeReader
{
public:
    Result<Hierarchy> read(const Json &root) &&
    {
        if (const Result<> added = add(root, noNode, 0); !added)
            return failure(added.error());
        if (m_entries.size() == 1)
            return failure(Tr::tr("it has no classes; list them under \"children\""));
        return readPrompting(root).transform(
            [&](Prompting prompting) { return Hierarchy(std::move(m_entries), std::move(prompting)); });
    }

private:
    Result<> add(const Json &json, NodeId parent, int depth)
    {
        if (depth > Hierarchy::greatestDepth || std::ssize(m_entries) == Hierarchy::mostNodes) {
            return pastTheLimits();
        }
        const auto name = json.find("name");
        if (name == json.end() || !name->is_string() || name->get<QString>().trimmed().isEmpty()) {
            const QString place = parent == noNode ? Tr::tr("the root") : Tr::tr("a child of “%1”").arg(nameOf(parent));
            return failure(Tr::tr(R"(%1 has no name; write each node as {"name": "…", "children": […]})").arg(place));
        }
        const auto id = static_cast<NodeId>(m_entries.size());
        m_entries.push_back({{name->get<QString>()}, parent});
        for (const auto &[key, value] : json.items()) {
            if (const Result<> set = value.is_null() ? Result<>() : readKey(id, key, value); !set)
                return set;
        }
        if (const auto children = json.find("children"); children != json.end()) {
            for (const Json &child : *children) {
                if (const Result<> added = add(child, id, depth + 1); !added)
                    return added;
            }
        }
        return {};
    }

    Result<> readKey(NodeId id, const std::string &key, const Json &value)
    {
        const auto mustBe = [&](const QString &kind) {
            return failure(Tr::tr("\"%1\" of “%2” has the wrong form; write it as %3")
                               .arg(QString::fromStdString(key), nameOf(id), kind));
        };
        if (key == "children")
            return value.is_array() ? Result<>() : mustBe(u"[{…}, {…}]"_s);
        const auto read =
            std::ranges::contains(flags, key, &Flag::first) || key == "frequencies" ? readScoringKey : readTaxonKey;
        if (const QString form = read(m_entries.back().taxon, key, value); !form.isEmpty())
            return mustBe(form);
        if (value.is_array() && !value.empty() && value.front().contains("name")) {
            // Ignoring this like any other unknown key would silently lose a whole branch.
            return failure(Tr::tr(R"(“%1” lists nodes under "%2"; call that key "children")")
                               .arg(nameOf(id), QString::fromStdString(key)));
        }
        return {};
    }

    [[nodiscard]] QString nameOf(NodeId id) const
    {
        return m_entries.at(static_cast<std::size_t>(id)).taxon.name.simplified();
    }

    std::vector<Hierarchy::Entry> m_entries;
};

/// Without its children.
OrderedJson nodeJson(const Node &node)
{
    OrderedJson json = {{"name", node.name}};
    const auto add = [&](const char *key, const auto &value) {
        if (!value.isEmpty())
            json[key] = value;
    };
    add("rank", node.rank);
    add("scientificName", node.scientificName);
    for (const auto &[language, name] : node.commonNames.asKeyValueRange())
        json["commonNames"][language.toStdString()] = name;
    add("synonyms", node.synonyms);
    add("aliases", node.aliases);
    for (const auto &[name, count] : node.frequencies.asKeyValueRange())
        json["frequencies"][name.toStdString()] = count;
    for (const auto &[key, flag] : flags) {
        if (node.*flag)
            json[std::string(key)] = true;
    }
    return json;
}

/// A node to a line.
void appendNode(QString &text, const Hierarchy &hierarchy, const Node &node, const OrderedJson &json)
{
    constexpr int deepestIndent = 40;
    text += QString(std::min(node.depth, deepestIndent), u' ') + toText(json);
    if (node.isLeaf())
        return;
    text.chop(1);
    text += u",\"children\":[\n";
    for (const NodeId child : node.children) {
        appendNode(text, hierarchy, hierarchy.node(child), nodeJson(hierarchy.node(child)));
        text += child == node.children.back() ? u"]}"_s : u",\n"_s;
    }
}

} // namespace

Result<Hierarchy> readJsonHierarchy(const QString &path)
{
    return readTextFile(path).and_then(std::bind_back(parseJsonHierarchy, path));
}

Result<Hierarchy> parseJsonHierarchy(const QString &text, const QString &source)
{
    return parseJson(text, source).and_then([&](const Json &json) {
        return JsonTreeReader().read(json).transform_error(
            [&](const QString &fault) { return Tr::tr("%1 is not a usable hierarchy: %2.").arg(source, fault); });
    });
}

QString formatJsonHierarchy(const Hierarchy &hierarchy)
{
    OrderedJson root = nodeJson(hierarchy.node(rootNode));
    const auto &[domain, templates] = hierarchy.prompting();
    if (!domain.isEmpty())
        root["domain"] = domain;
    if (!templates.isEmpty())
        root["templates"] = templates;
    QString text;
    appendNode(text, hierarchy, hierarchy.node(rootNode), root);
    return text + u'\n';
}

HierarchyFormat jsonFormat()
{
    const auto recognises = [](const Input &input) {
        return input.suffix() == u"json"
            || (input.firstLine().startsWith(u'{') && input.text.contains(u"\"children\""));
    };
    return {u"json"_s, recognises,  [](const Input &input) { return parseJsonHierarchy(input.text, input.path); },
            nullptr,   {u"json"_s}, formatJsonHierarchy};
}

} // namespace taxoscope
