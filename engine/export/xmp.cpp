#include "engine/export/xmp.h"

#include <pugixml.hpp>

#include <sstream>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

struct Namespace
{
    const char *usualPrefix;
    const char *uri;
};

constexpr Namespace rdf{"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"};
constexpr Namespace dublinCore{"dc", "http://purl.org/dc/elements/1.1/"};
constexpr Namespace lightroom{"lr", "http://ns.adobe.com/lightroom/1.0/"};
constexpr Namespace digiKam{"digiKam", "http://www.digikam.org/ns/1.0/"};
constexpr Namespace own{"taxoscope", "urn:taxoscope:xmp:1/"};

/// The first that has this name in this namespace, whatever its prefix.
pugi::xml_node find(const pugi::xml_node &top, const Namespace &space, const std::string &name)
{
    const std::string query = ".//*[local-name()='" + name + "' and namespace-uri()='" + space.uri + "']";
    return top.select_node(query.c_str()).node();
}

pugi::xml_node append(pugi::xml_node parent, const Namespace &space, const std::string &name)
{
    pugi::xml_node child = parent.append_child((space.usualPrefix + (':' + name)).c_str());
    if (!pugi::xpath_query((std::string("namespace-uri()='") + space.uri + '\'').c_str()).evaluate_boolean(child))
        child.append_attribute((std::string("xmlns:") + space.usualPrefix).c_str()) = space.uri;
    return child;
}

QStringList itemsOf(const pugi::xml_node &property)
{
    QStringList items;
    for (const pugi::xml_node &item : property.first_child().children())
        items.append(QString::fromUtf8(item.child_value()));
    return items;
}

/// XML has no way to write control characters.
std::string xmlText(const QString &text)
{
    return QString(text).removeIf([](QChar character) { return character < u' '; }).toStdString();
}

class Packet
{
public:
    explicit Packet(const pugi::xml_node &graph)
        : m_graph(graph)
        , m_description(find(graph, rdf, "Description"))
    {
        if (!m_description) {
            m_description = append(graph, rdf, "Description");
            m_description.append_attribute("rdf:about") = "";
        }
    }

    [[nodiscard]] pugi::xml_node property(const Namespace &space, const std::string &name) const
    {
        const pugi::xml_node found = find(m_graph, space, name);
        return found ? found : append(m_description, space, name);
    }

    /// Gives those that were not there already.
    QStringList replaceItems(const Namespace &space, const std::string &name, const char *container,
                             const QStringList &stale, const QStringList &fresh) const
    {
        pugi::xml_node list = property(space, name);
        QStringList items = list.first_child().type() == pugi::node_pcdata
            ? QStringList(QString::fromUtf8(list.child_value()))
            : itemsOf(list);
        items.removeIf([&](const QString &item) { return stale.contains(item); });
        const qsizetype kept = items.size();
        for (const QString &item : fresh) {
            if (!items.contains(item))
                items.append(item);
        }
        list.remove_children();
        list = append(list, rdf, container);
        for (const QString &item : std::as_const(items))
            append(list, rdf, "li").text() = xmlText(item).c_str();
        return items.sliced(kept);
    }

private:
    pugi::xml_node m_graph;
    pugi::xml_node m_description;
};

QStringList joined(QList<QStringList> lineages, QChar separator)
{
    QStringList texts;
    for (QStringList &lineage : lineages)
        texts.append(lineage.replaceInStrings(QString(separator), u"-"_s).join(separator));
    return texts;
}

} // namespace

Result<QByteArray> withKeywords(const QByteArray &packet, const Keywords &keywords)
{
    const QByteArray source = packet.trimmed().isEmpty()
        ? R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf=")" + QByteArray(rdf.uri) + R"("/></x:xmpmeta>)"
        : packet;
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        source.constData(), static_cast<std::size_t>(source.size()),
        pugi::parse_default | pugi::parse_pi | pugi::parse_comments | pugi::parse_ws_pcdata_single);
    const pugi::xml_node graph = find(document, rdf, "RDF");
    if (!parsed || !graph)
        return failure(parsed ? Tr::tr("it is not XMP") : QString::fromUtf8(parsed.description()));

    const Packet xmp(graph);
    QStringList flat;
    for (const QStringList &lineage : keywords.lineages)
        flat += lineage;
    // It notes what it adds, so that a later export takes out those and none of the user's.
    const auto replace = [&](const Namespace &space, const std::string &name, const char *container,
                             const QStringList &fresh) {
        const std::string note = "added-" + name;
        const QStringList before = itemsOf(find(graph, own, note));
        xmp.replaceItems(own, note, "Bag", before, xmp.replaceItems(space, name, container, before, fresh));
    };
    replace(dublinCore, "subject", "Bag", flat);
    replace(lightroom, "hierarchicalSubject", "Bag", joined(keywords.lineages, u'|'));
    replace(digiKam, "TagsList", "Seq", joined(keywords.lineages, u'/'));
    for (const auto &[name, value] : keywords.properties) {
        // Other programs may have rewritten it as an attribute.
        const std::string query =
            ".//@*[local-name()='" + name.toStdString() + "' and namespace-uri()='" + own.uri + "']";
        if (pugi::xml_attribute attribute = graph.select_node(query.c_str()).attribute())
            attribute = xmlText(value).c_str();
        else
            xmp.property(own, name.toStdString()).text() = xmlText(value).c_str();
    }
    std::ostringstream text;
    document.save(text, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return QByteArray::fromStdString(text.str());
}

} // namespace taxoscope
