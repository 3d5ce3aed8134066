#include "engine/session/scoringbatch.h"

#include <ranges>

namespace taxoscope {

ScoringBatch ScoringBatch::take(PhotoList &list, const std::shared_ptr<const Judge> &judge, const Decisions &decisions)
{
    ScoringBatch batch{judge};
    const auto add = [&](const PhotoList::Company &company) {
        batch.companies.push_back(company);
        for (const int member : company.members) {
            list.at(member).isQueued = false;
            batch.indices.push_back(member);
            batch.photos.push_back(list.at(member));
            const Decision *decision = list.at(member).decisionIn(decisions);
            batch.decided.push_back(decision ? judge->classifier().hierarchy().find(decision->node) : noNode);
        }
    };
    for (int next = list.nextQueued(); next >= 0 && batch.indices.size() < judge->classifier().batchSize();
         next = list.nextQueued()) {
        const auto [members, isSure] = list.companyOf(next);
        PhotoList::Company kept{{}, isSure};
        for (const int member : members) {
            if (const Decision *decision = list.at(member).decisionIn(decisions); decision && decision->rejects())
                add({{member}});
            else
                kept.members.push_back(member);
        }
        add(kept);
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
        if (isSure || judge->choice().combinesBursts)
            judge->combine(std::span(sights).subspan(first, members.size()),
                           std::span(predictions).subspan(first, members.size()), isSure, candidateCount);
        auto named = std::span(decided).subspan(first, members.size()) | std::ranges::to<QSet<NodeId>>();
        named.remove(noNode);
        for (std::size_t place = first; place < first + members.size(); ++place) {
            if (decided[place] == noNode)
                judge->defer(sights[place], predictions[place], named);
        }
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
