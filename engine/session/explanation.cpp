#include "engine/session/explanation.h"

#include "engine/image/photodecoder.h"
#include "engine/prompts/recipe.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

namespace taxoscope {
namespace {

constexpr int cells = Occlusions::cellsAcross;
constexpr int regionsAcross = cells - 1;

QRect cellsOf(std::size_t region)
{
    return {static_cast<int>(region) % regionsAcross, static_cast<int>(region) / regionsAcross, 2, 2};
}

Result<QList<Argument>> similaritiesOf(const ClassifierBuilder &builder, const MethodChoice &choice,
                                       const Embedding &photo, NodeId leaf)
{
    const auto texts = Recipe::promptsOf(Subject::of(*builder.hierarchy, choice, leaf)) | std::views::join
        | std::ranges::to<QStringList>();
    return builder.embedder->embedPrompts(texts, builder.stop, builder.progress)
        .transform([&](const std::vector<Embedding> &embeddings) {
            QList<Argument> arguments;
            for (const auto &[text, embedding] : std::views::zip(texts, embeddings))
                arguments.append({text.simplified(), dot(embedding, photo)});
            return arguments;
        });
}

QList<Argument> against(QList<Argument> arguments, const QList<Argument> &others)
{
    const float sum = std::ranges::fold_left(others | std::views::transform(&Argument::lead), 0.F, std::plus());
    for (Argument &argument : arguments)
        argument.lead -= sum / static_cast<float>(others.size());
    std::ranges::stable_sort(arguments, std::greater(), &Argument::lead);
    return arguments;
}

} // namespace

Result<Occlusions> Occlusions::of(const QString &path, const Embedder &embedder, const std::stop_token &stop)
{
    constexpr int side = 640;
    const Result<DecodedPhoto> decoded = decodePhoto(path, side);
    if (!decoded)
        return failure(decoded.error());
    const QImage picture = decoded->picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_RGB888);
    const QColor neutral = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    const auto cover = [&](std::size_t region) {
        QImage covered = picture.copy();
        QPainter(&covered).fillRect(
            QTransform::fromScale(picture.width() / double{cells}, picture.height() / double{cells})
                .mapRect(QRectF(cellsOf(region))),
            neutral);
        return covered;
    };
    return embedder.embedPictures(std::size_t{regionsAcross} * regionsAcross, cover, Urgency::CurrentPhoto, stop)
        .transform([&](std::vector<Embedding> embeddings) { return Occlusions{picture, std::move(embeddings)}; });
}

QImage Occlusions::heatMap(const Classifier &classifier, const Embedding &whole, NodeId leaf, NodeId rival) const
{
    QList<float> costs(qsizetype{cells} * cells);
    QList<float> covers(costs.size());
    for (const auto &[region, embedding] : std::views::enumerate(embeddings)) {
        const float cost = classifier.lead(whole, leaf, rival) - classifier.lead(embedding, leaf, rival);
        const QRect covered = cellsOf(static_cast<std::size_t>(region));
        for (const QPoint cell : {covered.topLeft(), covered.topRight(), covered.bottomLeft(), covered.bottomRight()}) {
            costs[(cell.y() * cells) + cell.x()] += std::max(cost, 0.F);
            ++covers[(cell.y() * cells) + cell.x()];
        }
    }
    std::ranges::transform(costs, covers, costs.begin(), std::divides());
    const float highest = std::max(std::ranges::max(costs), 1e-6F);
    constexpr float darkest = 0.75F;
    QImage veil(cells, cells, QImage::Format_ARGB32);
    for (const auto &[cell, cost] : std::views::enumerate(costs))
        veil.setPixelColor(static_cast<int>(cell) % cells, static_cast<int>(cell) / cells,
                           QColor::fromRgbF(0, 0, 0.1F, darkest * (1 - (cost / highest))));
    QImage shown = picture.convertToFormat(QImage::Format_RGB32);
    QPainter(&shown).drawImage(0, 0, veil.scaled(shown.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return shown;
}

NodeId Explanation::rivalOf(const Prediction &prediction, NodeId truth)
{
    if (truth != noNode && truth != prediction.candidates.front().node)
        return truth;
    return prediction.candidates.size() > 1 ? prediction.candidates[1].node : noNode;
}

Result<Explanation> Explanation::of(const ClassifierBuilder &builder, const MethodChoice &choice,
                                    const Embedding &photo, NodeId winner, NodeId rival)
{
    return similaritiesOf(builder, choice, photo, winner).and_then([&](const QList<Argument> &first) {
        return similaritiesOf(builder, choice, photo, rival).transform([&](const QList<Argument> &second) {
            return Explanation{against(first, second), against(second, first)};
        });
    });
}

} // namespace taxoscope
