#include "engine/project/describing/promptsheet.h"

#include "engine/project/treeedits.h"
#include "engine/prompts/method.h"

#include <QSet>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

using Kind = PromptRow::Kind;

QList<PromptRow> nameRows(const Node &node, const QSet<QString> &prompts)
{
    QList<PromptRow> rows;
    for (const auto &[kind, name] : {std::pair(Kind::Name, node.name),
                                     {Kind::CommonName, node.commonNames.value(u"en"_s)},
                                     {Kind::ScientificName, node.scientificName}}) {
        if (name.isEmpty() || std::ranges::contains(rows, name, &PromptRow::text))
            continue;
        const bool isUsed = std::ranges::any_of(
            prompts, [&](const QString &prompt) { return prompt.contains(name, Qt::CaseInsensitive); });
        rows.append({kind, name, name, isUsed, {{}, node.key, {}}});
    }
    return rows;
}

QList<PromptRow> descriptionRows(const DescriptionSet &set, const Subject &subject, const QSet<QString> &prompts)
{
    const Node &node = subject.hierarchy->node(subject.leaf);
    const Method &method = methodNamed(subject.choice->name);
    QList<Description> descriptions = set.byLeaf.value(node.key);
    descriptions.removeIf([](const Description &description) { return description.proposed; });
    QList<PromptRow> rows;
    for (const auto &[description, flaw] : std::views::zip(descriptions, flawsInWording(descriptions, node))) {
        const QString prompt = method.phrase(subject, description.text);
        const bool isUsed =
            set.enabled && description.enabled && method.takes(set, description) && prompts.contains(prompt);
        rows.append({Kind::Description,
                     description.text,
                     prompt,
                     isUsed,
                     {set.name, node.key, description},
                     0,
                     description.text.isEmpty() ? std::nullopt : flaw});
    }
    return rows;
}

/// The row stands for every field that had its text.
Result<Edit> renaming(const Hierarchy &before, NodeKey key, Kind kind, const QString &name)
{
    Taxon taxon = before.node(before.find(key));
    const QString old =
        QStringList{taxon.name, taxon.commonNames.value(u"en"_s), taxon.scientificName}.at(std::to_underlying(kind));
    for (QString *field : {&taxon.name, &taxon.scientificName}) {
        if (*field == old)
            *field = name;
    }
    if (taxon.commonNames.value(u"en"_s) == old)
        taxon.commonNames[u"en"_s] = name;
    return treeedits::describing(before, before.find(key), taxon);
}

} // namespace

Result<Edit> PromptRow::rewriting(const QString &newText, const Hierarchy &before) const
{
    if (kind == Kind::Description) {
        Edit edit{.descriptions = {placed}};
        edit.descriptions.first().description.text = newText;
        return edit;
    }
    if (kind != Kind::Template) {
        if (newText.trimmed().isEmpty())
            return failure(Tr::tr("A name cannot be empty."));
        return renaming(before, placed.leaf, kind, newText.simplified());
    }
    if (!newText.contains(u"{name}"))
        return failure(Tr::tr("A template needs {name} in the place of the name."));
    QStringList templates = templatesOf(before);
    templates.resize(std::max(templates.size(), templateIndex + 1));
    templates[templateIndex] = newText;
    return withTemplates(before, templates);
}

QList<PromptSection> promptSheet(const Workspace &workspace, NodeId node)
{
    const Hierarchy &tree = *workspace.hierarchy;
    if (!tree.node(node).isLeaf())
        return {{Tr::tr("Names"), std::nullopt, nameRows(tree.node(node), {})}};
    const Subject subject = Subject::of(tree, workspace.method, node);
    const auto promptsOf = [&](const Subject &described) {
        return methodNamed(workspace.method.name).prompts(described) | std::views::join
            | std::ranges::to<QSet<QString>>();
    };
    const QSet<QString> used = promptsOf(subject);

    QList<PromptSection> sections{
        {Tr::tr("Names"), std::nullopt, nameRows(tree.node(node), promptsOf({&tree, &workspace.method, node}))}};
    for (const DescriptionSet &set : workspace.method.descriptions)
        sections.insert(set.name == ownSet ? 1 : sections.size(),
                        {set.title(), set, descriptionRows(set, subject, used)});
    PromptSection &templates = sections.emplaceBack(Tr::tr("Templates, for all classes"));
    for (const auto &[index, form] : std::views::enumerate(templatesOf(tree))) {
        const QString prompt = QString(form).replace(u"{name}"_s, subject.name());
        templates.rows.append({Kind::Template, form, prompt, used.contains(prompt), {{}, tree.keyOf(node), {}}, index});
    }
    return sections;
}

QStringList templatesOf(const Hierarchy &hierarchy)
{
    const MethodChoice usual;
    return Subject{&hierarchy, &usual}.templates();
}

Edit withTemplates(const Hierarchy &hierarchy, const QStringList &templates)
{
    return {.hierarchy = std::make_shared<const Hierarchy>(hierarchy.entries(),
                                                           Prompting{hierarchy.prompting().domain, templates})};
}

} // namespace taxoscope
