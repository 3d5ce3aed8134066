#include "engine/scoring/tutor.h"

#include "engine/scoring/classifier.h"

#include <ranges>

namespace taxoscope {

Tutor::Tutor(const Classifier &classifier, std::span<const Taught> taught, float targetAccuracy)
    : m_calibration(Calibration::usual(targetAccuracy))
    , m_exampleCount(static_cast<int>(taught.size()))
{
    constexpr std::size_t folds = 5;
    if (taught.empty())
        return;
    const std::size_t width = classifier.hierarchy().leaves().size();
    const std::vector<float> logits =
        classifier.logits(taught | std::views::transform(&Taught::embedding) | std::ranges::to<std::vector>());
    std::vector<Example> examples;
    for (const auto &[one, row] : std::views::zip(taught, logits | std::views::chunk(width)))
        examples.push_back({one.embedding, one.leaf, row});
    m_lesson = std::make_shared<const Lesson>(examples);

    std::vector<std::vector<float>> heldOutLogits(folds);
    std::vector<Example> heldOut;
    for (std::size_t fold = 0; fold < std::min(folds, examples.size()); ++fold) {
        std::vector<Example> others;
        std::vector<const Embedding *> photos;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            if (index % folds != fold) {
                others.push_back(examples[index]);
            } else {
                photos.push_back(examples[index].embedding);
                heldOutLogits[fold].append_range(examples[index].logits);
            }
        }
        const auto lesson = others.empty() ? nullptr : std::make_shared<const Lesson>(others);
        if (lesson)
            lesson->apply(photos, heldOutLogits[fold]);
        for (std::size_t index = fold; index < examples.size(); index += folds) {
            heldOut.push_back({examples[index].embedding, examples[index].leaf,
                               std::span(heldOutLogits[fold]).subspan(index / folds * width, width)});
            if (taught[index].isHeldOut) {
                m_lessonWithout.insert(taught[index].path, lesson);
                m_decisions.insert(taught[index].path, classifier.hierarchy().leaves()[taught[index].leaf]);
            }
        }
    }
    m_calibration = Calibration::fitted(classifier, heldOut, targetAccuracy);
}

std::vector<bool> Tutor::apply(std::span<const Embedding *const> photos, const QStringList &paths,
                               std::span<float> logits) const
{
    std::vector<bool> familiar(photos.size());
    if (!m_lesson || photos.empty())
        return familiar;
    const std::size_t width = logits.size() / photos.size();
    QHash<const Lesson *, std::vector<std::size_t>> placesByLesson;
    for (const auto &[place, path] : std::views::enumerate(paths))
        placesByLesson[m_lessonWithout.value(path, m_lesson).get()].push_back(static_cast<std::size_t>(place));
    placesByLesson.remove(nullptr);
    for (const auto &[lesson, places] : placesByLesson.asKeyValueRange()) {
        std::vector<const Embedding *> some;
        std::vector<float> rows;
        for (const std::size_t place : places) {
            some.push_back(photos[place]);
            rows.append_range(logits.subspan(place * width, width));
        }
        for (const auto &[place, isFamiliar, row] :
             std::views::zip(places, lesson->apply(some, rows), rows | std::views::chunk(width))) {
            familiar[place] = isFamiliar;
            std::ranges::copy(row, logits.subspan(place * width).begin());
        }
    }
    return familiar;
}

} // namespace taxoscope
