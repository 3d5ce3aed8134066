#pragma once

#include "engine/base/csv.h"
#include "engine/evaluation/run.h"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace taxoscope {

/// Some of a run's photos.
struct PhotoFilter
{
    [[nodiscard]] static PhotoFilter mistakes();

    QString caption = {};
    /// Null for no filter.
    std::function<bool(const QString &path, Outcome outcome)> admits = nullptr;
    /// Null for whichever is shown.
    RunPtr run = nullptr;
    /// The two classes that it is about, if it is.
    std::optional<std::pair<NodeId, NodeId>> pair = std::nullopt;
};

/// A part of a chart that can be pointed at.
struct Mark
{
    QRectF place;
    QString tip;
    PhotoFilter filter = {};
    /// The node that it expands or collapses instead.
    NodeId toggles = noNode;
};

/// What a chart is painted on.
struct Canvas
{
    enum class Tone : std::uint8_t { Normal, Strong, Muted };

    /// Elides what does not fit.
    void text(const QRectF &room, const QString &text, Qt::Alignment side = Qt::AlignLeft,
              Tone tone = Tone::Normal) const;
    /// Shrinks what does not fit, since half a number is no number.
    void figure(const QRectF &room, const QString &text, Qt::Alignment side, Tone tone = Tone::Normal) const;
    [[nodiscard]] double width(const QString &text) const;
    [[nodiscard]] double line() const;
    [[nodiscard]] QColor ink(float opacity = 1) const;
    /// Okabe and Ito's colours, which colour-blind readers tell apart.
    [[nodiscard]] QColor color(qsizetype series) const;
    /// Hatched once the colours run out.
    [[nodiscard]] QBrush brush(qsizetype series) const;
    /// Flows names across the top of `room`, each after its `symbol`, and gives the room that is left.
    [[nodiscard]] QRectF legend(QRectF room, const QStringList &names,
                                const std::function<void(qsizetype series, const QRectF &)> &symbol) const;

    QPainter &painter;
    QPalette palette;
    QFont font;
    QSizeF size;
    /// Nothing outside it needs paint or marks, and headings stay within it.
    QRectF visible;
};

/// A figure that paints through QPainter alone, for the window, for files and for reports. Immutable.
class Chart
{
public:
    virtual ~Chart() = default;

    [[nodiscard]] virtual QString title() const = 0;
    /// In lines of text. A view scrolls rather than go below it.
    [[nodiscard]] virtual QSizeF leastSize() const = 0;
    /// False for rows, which gain nothing from more height.
    [[nodiscard]] virtual bool fillsItsRoom() const { return false; }
    virtual QList<Mark> paint(const Canvas &canvas) const = 0;
    /// Its numbers, for CSV.
    [[nodiscard]] virtual Table table() const = 0;
};

using ChartPtr = std::shared_ptr<const Chart>;

/// For `table`.
[[nodiscard]] QString plainNumber(std::optional<double> number);

/// Titles that tell runs apart, with the model where that differs.
[[nodiscard]] QStringList seriesNames(const QList<RunPtr> &runs);

} // namespace taxoscope
