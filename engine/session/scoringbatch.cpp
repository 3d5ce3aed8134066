#include "engine/session/scoringbatch.h"

#include "engine/scoring/classifier.h"

#include <ranges>

namespace taxoscope {

ScoringBatch ScoringBatch::take(std::deque<int> &queue, std::span<const Photo> photos,
                                const std::shared_ptr<const Classifier> &classifier)
{
    ScoringBatch batch{classifier};
    for (; !queue.empty() && batch.indices.size() < classifier->batchSize(); queue.pop_front()) {
        const Photo &photo = photos[static_cast<std::size_t>(queue.front())];
        if (!photo.encoded || photo.scoredBy == classifier)
            continue;
        if (!batch.indices.empty() && photo.scoredBy != batch.earlierClassifier)
            break;
        batch.indices.push_back(queue.front());
        batch.encoded.push_back(photo.encoded);
        batch.earlierClassifier = photo.scoredBy;
        if (photo.prediction)
            batch.earlierPredictions.push_back(*photo.prediction);
    }
    return batch;
}

std::vector<Prediction> ScoringBatch::score(int candidateCount) const
{
    const auto embeddings = encoded | std::views::transform([](const auto &photo) { return &photo->embedding; })
        | std::ranges::to<std::vector>();
    return earlierClassifier ? classifier->revise(*earlierClassifier, embeddings, earlierPredictions, candidateCount)
                             : classifier->predict(embeddings, candidateCount);
}

void ScoringBatch::deliver(std::vector<Prediction> predictions, std::span<Photo> photos) const
{
    for (auto &&[index, scored, prediction] : std::views::zip(indices, encoded, predictions)) {
        // It may have been opened again meanwhile.
        if (Photo &photo = photos[static_cast<std::size_t>(index)]; photo.encoded == scored) {
            photo.prediction = std::move(prediction);
            photo.scoredBy = classifier;
        }
    }
}

} // namespace taxoscope
