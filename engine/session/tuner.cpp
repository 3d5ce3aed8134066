#include "engine/session/tuner.h"

#include "engine/evaluation/crossvalidation.h"
#include "engine/evaluation/run.h"

#include <ranges>

namespace taxoscope {
namespace {

Result<Tuner::Tuning> chooseLambda(const Tuner &tuner, MethodChoice choice)
{
    std::vector<std::tuple<double, double, float>> trials; // the lowest wins: by HD@1, then by top-1
    for (int tenths = 1; tenths <= 9; ++tenths) {
        choice.lambda = static_cast<float>(tenths) / 10;
        const auto outcomes = tuner.measure(choice);
        if (!outcomes)
            return failure(outcomes.error());
        const Metrics metrics = Metrics::of(*tuner.builder.hierarchy, *outcomes);
        trials.emplace_back(metrics.value(Metric::Hd1), -metrics.value(Metric::Top1), choice.lambda);
    }
    choice.lambda = std::get<float>(std::ranges::min(trials));
    return Tuner::Tuning{choice,
                         Tr::tr("Chose λ = %1 for %2 on %L3 photos.")
                             .arg(QString::number(choice.lambda), choice.name)
                             .arg(tuner.photos.size())};
}

Result<Tuner::Tuning> chooseBlend(const Tuner &tuner, MethodChoice choice)
{
    constexpr std::size_t usual = 0;
    constexpr std::size_t namesAlone = 1;
    const std::vector<std::pair<Blend, bool>> recipes{{{}, false},        {{0, 0}, false},    {{0, 0.2F}, false},
                                                      {{0, 0.7F}, false}, {{0.5F, 0}, false}, {{0.5F}, false},
                                                      {{1, 0}, false},    {{1}, false},       {{0.25F}, true}};
    const bool alwaysMinimizesRisk = choice.minimizesRisk;
    const auto use = [&](const std::pair<Blend, bool> &recipe) {
        choice.blend = recipe.first;
        choice.minimizesRisk = recipe.second || alwaysMinimizesRisk;
    };
    const Hierarchy &tree = *tuner.builder.hierarchy;
    std::vector<std::vector<int>> distances;
    std::vector<double> means;
    for (const auto &recipe : recipes) {
        use(recipe);
        const auto outcomes = tuner.measure(choice);
        if (!outcomes)
            return failure(outcomes.error());
        distances.push_back(*outcomes | std::views::transform([&](Outcome outcome) {
            return tree.distance(outcome.truth, outcome.predicted);
        }) | std::ranges::to<std::vector>());
        means.push_back(Metrics::of(tree, *outcomes).value(Metric::Hd1));
    }
    const Selection selection = crossValidate(distances, means[namesAlone] < means[usual] ? namesAlone : usual);
    use(recipes[selection.chosen]);
    const QString recipe = choice.minimizesRisk ? Tr::tr("%1, with CRM").arg(choice.blend.text()) : choice.blend.text();
    return Tuner::Tuning{choice,
                         Tr::tr("Chose for auto: %1. On these %L2 photos HD@1 is %L3 with it, %L4 with names "
                                "alone, and %L5 in cross-validation.")
                             .arg(recipe)
                             .arg(tuner.photos.size())
                             .arg(means[selection.chosen], 0, 'f', 3)
                             .arg(means[namesAlone], 0, 'f', 3)
                             .arg(selection.heldOut, 0, 'f', 3)};
}

} // namespace

bool Tuner::canTune(const MethodChoice &choice)
{
    const Method &method = methodNamed(choice.name);
    return method.blendsParts || method.usesLambda();
}

Result<std::vector<Outcome>> Tuner::measure(const MethodChoice &choice) const
{
    constexpr int candidateCount = 5; // for the margin
    return builder.build(choice).transform([&](const BuiltClassifierPtr &built) {
        std::vector<Outcome> outcomes;
        for (const auto batch : photos | std::views::chunk(built->classifier->batchSize())) {
            const auto embeddings = batch
                | std::views::transform([](const LabelledPhoto &photo) { return &photo.encoded->embedding; })
                | std::ranges::to<std::vector>();
            for (const auto &[photo, prediction] :
                 std::views::zip(batch, built->classifier->predict(embeddings, candidateCount)))
                outcomes.push_back(Outcome::of(photo.truth, prediction));
        }
        return outcomes;
    });
}

Result<Tuner::Tuning> Tuner::tune(const MethodChoice &choice) const
{
    if (photos.empty())
        return failure(Tr::tr("There is no labelled photo to tune %1 on.").arg(choice.name));
    const MethodChoice marked = markedTuned(choice, paths);
    return methodNamed(choice.name).usesLambda() ? chooseLambda(*this, marked) : chooseBlend(*this, marked);
}

} // namespace taxoscope
