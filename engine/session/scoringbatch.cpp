#include "engine/session/scoringbatch.h"

#include <ranges>

namespace taxoscope {

ScoringBatch ScoringBatch::take(PhotoList &list, const std::shared_ptr<const Judge> &judge)
{
    ScoringBatch batch{judge};
    for (int next = list.nextQueued(); next >= 0 && batch.indices.size() < judge->classifier().batchSize();
         next = list.nextQueued()) {
        for (const int member :
             batch.companies.emplace_back(list.companyOf(next, judge->choice().combinesBursts)).members) {
            list.at(member).isQueued = false;
            batch.indices.push_back(member);
            batch.photos.push_back(list.at(member));
        }
    }
    return batch;
}

std::vector<Prediction> ScoringBatch::score(int candidateCount) const
{
    const auto sights = photos | std::views::transform(&Photo::sight) | std::ranges::to<std::vector>();
    const Judge *before = photos.front().scoredBy.get();
    std::vector<Prediction> predictions;
    for (const Photo &photo : photos) {
        if (photo.prediction && photo.scoredBy.get() == before)
            predictions.push_back(*photo.prediction);
    }
    predictions = predictions.size() == photos.size() && before != judge.get()
        ? judge->revise(*before, sights, std::move(predictions), candidateCount)
        : judge->predict(sights, candidateCount);

    std::size_t first = 0;
    for (const auto &[members, isSure] : companies) {
        judge->combine(std::span(sights).subspan(first, members.size()),
                       std::span(predictions).subspan(first, members.size()), isSure, candidateCount);
        first += members.size();
    }
    return predictions;
}

void ScoringBatch::deliver(std::vector<Prediction> predictions, PhotoList &list, bool isFinal) const
{
    for (auto &&[index, scored, prediction] : std::views::zip(indices, photos, predictions)) {
        // It may have been opened again meanwhile.
        if (Photo &photo = list.at(index); photo.encoded == scored.encoded) {
            photo.maySearch = photo.maySearch && (prediction.wantsCloserLook || !isFinal);
            photo.prediction = std::move(prediction);
            photo.scoredBy = judge;
        }
    }
}

} // namespace taxoscope
