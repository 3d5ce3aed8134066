#include "engine/prompts/recipe.h"

#include "engine/prompts/methods/methods.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {

Prompts Recipe::promptsOf(const Subject &subject)
{
    const Prompts prompts = methodNamed(subject.choice->name).prompts(subject);
    return std::ranges::all_of(prompts, &QStringList::isEmpty) ? clipMethod().prompts(subject) : prompts;
}

Result<Recipe> Recipe::write(const Hierarchy &hierarchy, const MethodChoice &choice)
{
    const Method &method = methodNamed(choice.name);
    const bool needsGroups = choice.leavesGroupsOut();
    Recipe recipe;
    QStringList undescribed;
    for (const NodeId leaf : hierarchy.leaves()) {
        if (!hierarchy.node(leaf).isActive) {
            recipe.prompts.emplaceBack();
            continue;
        }
        const Subject subject = Subject::of(hierarchy, choice, leaf);
        if (needsGroups && std::ranges::any_of(subject.descriptions, &QString::isEmpty, &Description::group))
            return failure(Tr::tr("These descriptions do not say which group each is of; use all groups, or give a "
                                  "file for each, as in lp=A,ap=B,g=C."));
        Prompts prompts = method.prompts(subject);
        if (std::ranges::all_of(prompts, &QStringList::isEmpty)) {
            undescribed.append(subject.name());
            prompts = promptsOf(subject);
        }
        recipe.prompts.append(prompts);
    }
    if (undescribed.size() == recipe.prompts.size() - recipe.prompts.count(Prompts()))
        return failure(Tr::tr("The method %1 needs descriptions of its kind; give a file of them, fetch the published "
                              "ones, or ask an LLM.")
                           .arg(method.name));
    if (!undescribed.isEmpty()) {
        recipe.warnings.append(Tr::tr("Classes that %1 scores by name, for lack of descriptions: %2, such as “%3”.")
                                   .arg(method.name, QString::number(undescribed.size()), undescribed.first()));
    }
    return recipe;
}

} // namespace taxoscope
