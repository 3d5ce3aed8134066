#pragma once

#include "engine/session/classifierbuilder.h"

namespace taxoscope {

/// A photo with each of its regions covered in turn.
struct Occlusions
{
    /// Regions are two cells wide and high, and overlap.
    static constexpr int cellsAcross = 6;

    /// Encodes 25 pictures. Blocks.
    [[nodiscard]] static Result<Occlusions> of(const QString &path, const Embedder &embedder,
                                               const std::stop_token &stop);

    /// The photo, dimmed where it does not matter: a cell counts as much as covering it costs `leaf` against `rival`.
    [[nodiscard]] QImage heatMap(const Classifier &classifier, const Embedding &whole, NodeId leaf, NodeId rival) const;

    QImage picture;
    std::vector<Embedding> embeddings; // by region, row by row
};

/// One of a class's texts, held against another class.
struct Argument
{
    QString text;
    /// Its cosine to the photo, less the mean cosine of the other class's texts.
    float lead = 0;
};

/// Why a photo goes to one class rather than another.
struct Explanation
{
    /// The truth if the best candidate is not it, else the runner-up; `noNode` if there is only one class.
    [[nodiscard]] static NodeId rivalOf(const Prediction &prediction, NodeId truth);

    /// Blocks.
    [[nodiscard]] static Result<Explanation> of(const ClassifierBuilder &builder, const MethodChoice &choice,
                                                const Embedding &photo, NodeId winner, NodeId rival);

    /// The strongest first.
    QList<Argument> forWinner;
    QList<Argument> forRival;
};

} // namespace taxoscope
