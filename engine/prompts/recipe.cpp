#include "engine/prompts/recipe.h"

#include "engine/prompts/methods/methods.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// SigLIP's tokenizer deletes punctuation, which would turn "black-footed" into a word that the model does not know.
QString fitToTokenizer(QString text, Family family)
{
    static const QRegularExpression joiners(uR"([\p{Pd}/_])"_s);
    text.replace(u'’', u'\'');
    return (family == Family::Siglip ? text.replace(joiners, u" "_s) : text).simplified();
}

} // namespace

Result<Recipe> Recipe::write(const HierarchyPtr &hierarchy, const MethodChoice &choice, Family family)
{
    const Method &method = methodNamed(choice.name);
    return Descriptions::read(choice, hierarchy).and_then([&](const Descriptions &descriptions) -> Result<Recipe> {
        Recipe recipe{{}, descriptions.warnings};
        QStringList undescribed;
        for (const NodeId leaf : hierarchy->leaves()) {
            const Subject subject{hierarchy.get(), &choice, leaf, descriptions.byLeaf.value(leaf)};
            Prompts prompts = method.prompts(subject);
            prompts.removeAll(QStringList());
            if (prompts.isEmpty()) {
                undescribed.append(subject.name());
                prompts = clipMethod().prompts(subject);
            }
            for (QStringList &level : prompts)
                std::ranges::transform(level, level.begin(), std::bind_back(fitToTokenizer, family));
            recipe.prompts.append(prompts);
        }
        if (undescribed.size() == recipe.prompts.size())
            return failure(
                Tr::tr("The method %1 needs descriptions of its kind; give a file of them with --descriptions.")
                    .arg(method.name));
        if (!undescribed.isEmpty()) {
            recipe.warnings.append(Tr::tr("Classes that %1 scores by name, for lack of descriptions: %2, such as “%3”.")
                                       .arg(method.name, QString::number(undescribed.size()), undescribed.first()));
        }
        return recipe;
    });
}

} // namespace taxoscope
