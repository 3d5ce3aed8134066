#include "engine/session/rehearsal.h"

#include "engine/session/scoringbatch.h"

#include <ranges>

namespace taxoscope {

Result<std::vector<Outcome>> Rehearsal::measure(const MethodChoice &choice, const Run &truth) const
{
    const Result<BuiltJudgePtr> built = builder.build(choice, teaching, present);
    if (!built)
        return failure(built.error());
    PhotoList list = photos;
    for (const QString &path : truth.paths) {
        if (const int index = list.indexOf(path); index >= 0)
            list.queue(index);
    }
    while (list.nextQueued() >= 0 && !builder.texts.stop.stop_requested()) {
        const ScoringBatch batch = ScoringBatch::take(list, (*built)->judge, teaching.decisions);
        batch.deliver(batch.score(candidateCount), list, true);
    }
    std::vector<Outcome> outcomes;
    for (const auto &[path, known] : std::views::zip(truth.paths, truth.outcomes)) {
        const int index = list.indexOf(path);
        const std::optional<Prediction> prediction = index < 0 ? std::nullopt : list.at(index).prediction;
        if (!prediction || builder.texts.stop.stop_requested())
            return stopped();
        outcomes.push_back(Outcome::of(known.truth, *prediction));
    }
    return outcomes;
}

} // namespace taxoscope
