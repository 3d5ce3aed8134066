#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/base/json.h"

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString summaryJson(const Hierarchy &hierarchy)
{
    OrderedJson json = {{"name", hierarchy.node(rootNode).name},
                        {"nodes", hierarchy.size()},
                        {"leaves", hierarchy.leaves().size()},
                        {"height", hierarchy.height()}};
    for (const NodeId leaf : hierarchy.leaves())
        json["leafNames"].push_back(hierarchy.node(leaf).name);
    return toText(json, 2) + u'\n';
}

void appendOutline(QString &text, const Hierarchy &hierarchy, NodeId id)
{
    const Node &node = hierarchy.node(id);
    const QString second = node.secondName();
    text += QString(qsizetype{2} * node.depth, u' ')
        + console::printable(second.isEmpty() ? node.displayName() : u"%1 (%2)"_s.arg(node.displayName(), second))
        + u'\n';
    for (const NodeId child : node.children)
        appendOutline(text, hierarchy, child);
}

QString outline(const Hierarchy &hierarchy)
{
    QString text;
    appendOutline(text, hierarchy, rootNode);
    return text
        + Tr::tr("\nNodes: %1, leaves: %2, height: %3\n")
              .arg(hierarchy.size())
              .arg(hierarchy.leaves().size())
              .arg(hierarchy.height());
}

} // namespace

Result<> showHierarchy(const Options &options)
{
    return console::load(options.hierarchy).and_then([&](const HierarchyPtr &hierarchy) {
        if (options.format == Format::Json)
            return console::writeResults(summaryJson(*hierarchy), options.output);
        if (options.format == Format::Csv)
            return console::writeResults(tableFormat().write(*hierarchy), options.output);
        return console::writeResults(outline(*hierarchy), options.output);
    });
}

} // namespace taxoscope
