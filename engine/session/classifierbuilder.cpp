#include "engine/session/classifierbuilder.h"

#include "engine/prompts/recipe.h"

namespace taxoscope {
namespace {

/// `embeddings` are those of the recipe's texts, in order.
std::vector<ClassVectors> averageLevels(const Recipe &recipe, std::span<const Embedding> embeddings, Ensemble ensemble)
{
    std::vector<ClassVectors> classes;
    for (const Prompts &prompts : recipe.prompts) {
        ClassVectors &levels = classes.emplace_back();
        for (const QStringList &level : prompts) {
            const auto count = static_cast<std::size_t>(level.size());
            const Embedding mean = meanOf(embeddings.first(count));
            levels.push_back(ensemble == Ensemble::Embedding ? normalized(mean) : mean);
            embeddings = embeddings.subspan(count);
        }
    }
    return classes;
}

/// A set of descriptions can have hundreds that are too long.
QStringList fewOf(QStringList cuts)
{
    constexpr qsizetype mostShown = 2;
    if (const qsizetype further = cuts.size() - mostShown; further > 1)
        return cuts.first(mostShown) << Tr::tr("%L1 more texts were cut likewise.").arg(further);
    return cuts;
}

} // namespace

Result<BuiltClassifier> buildClassifier(const HierarchyPtr &hierarchy, const MethodChoice &choice,
                                        const Embedder &embedder, const std::stop_token &stop,
                                        const ProgressCallback &progress)
{
    const Result<Recipe> recipe = Recipe::write(hierarchy, choice, embedder.encoder().config().architecture.family);
    if (!recipe)
        return failure(recipe.error());
    QStringList texts;
    for (const Prompts &prompts : recipe->prompts) {
        for (const QStringList &level : prompts)
            texts += level;
    }
    return embedder.embedTexts(texts, stop, progress).transform([&](std::span<const Embedding> embeddings) {
        const Method &method = methodNamed(choice.name);
        const Classifier::Settings settings{embedder.encoder().logitScale(), choice.lambda,
                                            method.minimizesRisk || choice.minimizesRisk};
        const auto classes = averageLevels(*recipe, embeddings, method.ensemble.value_or(choice.ensemble));
        return BuiltClassifier{std::make_shared<Classifier>(hierarchy, classes, settings),
                               recipe->warnings + fewOf(embedder.describeCuts(texts))};
    });
}

} // namespace taxoscope
