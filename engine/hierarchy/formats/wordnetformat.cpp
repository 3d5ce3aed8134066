#include "engine/hierarchy/formats/format.h"
#include "engine/hierarchy/formats/jsonformat.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

const QRegularExpression &idAndName()
{
    static const QRegularExpression line(uR"(\A(n\d{8})(?:[\s,:]+([^,]*).*)?\z)"_s);
    return line;
}

/// The part of the bundled ImageNet that the ids name. Other ids go below the root, if they come with a name.
Result<Hierarchy> readIds(const Input &input)
{
    static const Hierarchy imageNet = *readJsonHierarchy(u":/hierarchies/imagenet.json"_s);
    QHash<QString, NodeId> leafById;
    for (const NodeId leaf : imageNet.leaves()) {
        for (const QString &alias : imageNet.node(leaf).aliases)
            leafById.insert(alias, leaf);
    }
    TreeBuilder builder(input.title());
    for (int number = 0; const QString &line : linesOf(input.text)) {
        const QRegularExpressionMatch match = idAndName().match(line.trimmed());
        ++number;
        if (const NodeId leaf = leafById.value(match.captured(1), noNode); leaf != noNode)
            builder.addLineage(lineageOf(imageNet, leaf));
        else if (!match.captured(2).trimmed().isEmpty())
            builder.child(rootNode, {.name = match.captured(2).trimmed(), .aliases = {match.captured(1)}});
        else if (!line.trimmed().isEmpty())
            return failure(
                Tr::tr("line %1 is not the id of one of ImageNet's 1,000 classes; write a name after any other id")
                    .arg(number));
    }
    return builder.build();
}

} // namespace

HierarchyFormat wordNetFormat()
{
    return {u"wordnet"_s, [](const Input &input) { return input.firstLine().contains(idAndName()); }, readIds};
}

} // namespace taxoscope
