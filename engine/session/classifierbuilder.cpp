#include "engine/session/classifierbuilder.h"

#include "engine/prompts/recipe.h"

#include <ranges>

namespace taxoscope {
namespace {

/// About a second's work on a CPU.
constexpr qsizetype fewTexts = 32;

/// Takes the embeddings of these prompts from the front of `embeddings`.
ClassVectors takeVectors(const Prompts &prompts, std::span<const Embedding> &embeddings, const Combination &combination)
{
    std::vector<std::span<const Embedding>> parts;
    for (const QStringList &texts : prompts) {
        parts.push_back(embeddings.first(static_cast<std::size_t>(texts.size())));
        embeddings = embeddings.subspan(parts.back().size());
    }
    if (parts.empty()) // it is switched off
        return {};
    if (const auto *blend = std::get_if<Blend>(&combination))
        return {BlendParts{parts[0], parts[1], parts[2], parts[3]}.blended(*blend)};
    ClassVectors levels = parts | std::views::transform(meanOf) | std::ranges::to<ClassVectors>();
    if (combination == Combination(Ensemble::OfEmbeddings))
        std::ranges::transform(levels, levels.begin(), normalized);
    return levels;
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

Result<BuiltClassifierPtr> ClassifierBuilder::build(const MethodChoice &choice, const BuiltClassifierPtr &earlier) const
{
    const Result<Recipe> recipe = Recipe::write(*hierarchy, choice);
    if (!recipe)
        return failure(recipe.error());
    const Method &method = methodNamed(choice.name);
    const Combination combination =
        method.blendsParts ? Combination(choice.blend) : method.ensemble.value_or(choice.ensemble);
    const auto isKnown = [&](qsizetype leaf) {
        return earlier && earlier->combination == combination && earlier->prompts.value(leaf) == recipe->prompts[leaf];
    };
    QStringList texts;
    for (const auto &[leaf, prompts] : std::views::enumerate(recipe->prompts)) {
        for (const QStringList &level : isKnown(leaf) ? Prompts() : prompts)
            texts += embedder->fitted(level);
    }

    const bool refines = takeProvisional && !choice.descriptions.isEmpty() && embedder->lacksMoreThan(fewTexts, texts);
    if (refines && !earlier) {
        const auto names = build({.nameStyle = choice.nameStyle, .modelKnowsLineages = choice.modelKnowsLineages});
        if (!names)
            return names;
        takeProvisional(*names);
    }
    return embedder->embedTexts(texts, stop, progress, refines ? Urgency::Photos : Urgency::Texts)
        .transform([&](std::span<const Embedding> embeddings) {
            // In the window, the editor shows each cut.
            const QStringList cuts = takeProvisional ? QStringList() : embedder->describeCuts(texts);
            BuiltClassifier built{nullptr, recipe->warnings + fewOf(cuts), combination, recipe->prompts, {}};
            for (const auto &[leaf, prompts] : std::views::enumerate(recipe->prompts))
                built.vectors.append(isKnown(leaf) ? earlier->vectors[leaf]
                                                   : takeVectors(prompts, embeddings, combination));
            const Classifier::Settings settings{embedder->encoder().logitScale(), choice.lambda,
                                                method.minimizesRisk || choice.minimizesRisk};
            built.classifier = std::make_shared<Classifier>(hierarchy, built.vectors, settings);
            return std::make_shared<const BuiltClassifier>(std::move(built));
        });
}

} // namespace taxoscope
