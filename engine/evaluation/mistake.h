#pragma once

#include "engine/evaluation/run.h"

namespace taxoscope {

enum class MistakeOrder : std::uint8_t {
    WorstFirst,
    /// Where the model is surest of another class than the label's, the label is likeliest to be wrong.
    LabelErrorsFirst
};

/// The places in a run of the photos that it `admits`.
[[nodiscard]] QList<qsizetype> rankedPhotos(const Run &run, MistakeOrder order,
                                            const std::function<bool(const QString &, Outcome)> &admits);

/// The ways down from the common ancestor to the truth and to the prediction, such as "gulls › herring gull".
[[nodiscard]] std::pair<QString, QString> pathsOf(const Hierarchy &hierarchy, Outcome outcome);

/// Such as "gadwall (1)", with the distance; a dash if the run lacks the photo.
[[nodiscard]] QString predictionText(const Run &run, const QString &path);

} // namespace taxoscope
