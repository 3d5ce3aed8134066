#include "engine/base/result.h"
#include "engine/evaluation/confusion.h"
#include "widgets/charts/charts.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"

#include <QPainter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

// In lines of text.
constexpr double rowHeight = 1.25;
constexpr double cellWidth = 1.6;
constexpr double nameWidth = 11;
constexpr double shareWidth = 3;
constexpr double headWidth = nameWidth + (2 * shareWidth) + 2;

/// Columns go by the numbers of the rows, since names would take half the room.
class ConfusionChart final : public Chart
{
public:
    ConfusionChart(const RunPtr &run, NodeId branch, const QSet<NodeId> &expanded)
        : m_tree(run->hierarchy)
        , m_branch(branch)
        , m_matrix(ConfusionMatrix::of(*m_tree, run->outcomes, branch, expanded))
    {
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Confusion matrix"); }
    [[nodiscard]] QSizeF leastSize() const override
    {
        return {headWidth + (cellWidth * static_cast<double>(m_matrix.columns.size())) + 0.5,
                rowHeight * static_cast<double>(m_matrix.rows.size() + 1)};
    }

    QList<Mark> paint(const Canvas &canvas) const override
    {
        const double line = canvas.line();
        const QSizeF cell(cellWidth * line, rowHeight * line);
        const QRectF &visible = canvas.visible;
        const auto span = [](double from, double to, double step, qsizetype count) {
            return std::pair(std::max(0, static_cast<int>(from / step) - 1),
                             std::min(static_cast<int>(count), static_cast<int>(to / step) + 2));
        };
        const auto [firstRow, endRow] = span(visible.top(), visible.bottom(), cell.height(), m_matrix.rows.size());
        const auto [firstColumn, endColumn] =
            span(visible.left(), visible.right() - (headWidth * line), cell.width(), m_matrix.columns.size());
        const auto left = [&](int column) { return (headWidth * line) + (column * cell.width()); };

        QList<Mark> marks;
        for (int row = firstRow; row < endRow; ++row) {
            const double top = (row + 1) * cell.height();
            for (int column = firstColumn; column < endColumn && m_matrix.rows[row].column >= 0; ++column)
                paintCell(canvas, {{left(column), top}, cell}, m_matrix.rows[row].column, column, marks);
            paintHead(canvas, {visible.left(), top, headWidth * line, cell.height()}, m_matrix.rows[row], marks);
        }
        const QRectF heading(visible.topLeft(), QSizeF(visible.width(), cell.height()));
        canvas.painter.fillRect(heading, canvas.ink(0));
        for (int column = firstColumn; column < endColumn; ++column) {
            const QRectF place({left(column), heading.top()}, cell);
            canvas.figure(place, m_matrix.columns[column] == noNode ? u"…"_s : QString::number(column + 1),
                          Qt::AlignHCenter, Canvas::Tone::Muted);
            marks.append({place, Tr::tr("Predicted: %1").arg(nameOf(m_matrix.columns[column])),
                          filterFor(m_branch, m_matrix.columns[column])});
        }
        const QRectF corner(heading.topLeft(), QSizeF(headWidth * line, cell.height()));
        canvas.painter.fillRect(corner, canvas.ink(0));
        paintHeadTexts(canvas, corner, {Tr::tr("Truth ↓   Predicted →"), Tr::tr("Prec."), Tr::tr("Recall"), {}}, 0,
                       Canvas::Tone::Muted);
        marks.append({corner,
                      Tr::tr("Precision: of the photos put in a group, the share that belong there.\nRecall: of a "
                             "group's photos, the share that are put there.")});
        return marks;
    }

    [[nodiscard]] Table table() const override
    {
        const auto label = [&](NodeId node) { return node == noNode ? u"elsewhere"_s : m_tree->node(node).name; };
        Table table{{u"truth"_s, u"precision"_s, u"recall"_s}};
        for (const NodeId node : m_matrix.columns)
            table.first().append(label(node));
        for (const auto &[node, row] : m_matrix.rows) {
            table.append({label(node), plainNumber(m_matrix.tallies[node].precision()),
                          plainNumber(m_matrix.tallies[node].recall())});
            for (int column = 0; column < m_matrix.columns.size(); ++column)
                table.last().append(row < 0 ? QString() : QString::number(m_matrix.counts.value({row, column})));
        }
        return table;
    }

private:
    [[nodiscard]] QString nameOf(NodeId node) const
    {
        if (node == noNode)
            return Tr::tr("something outside %1").arg(nameOf(m_branch));
        return node == rootNode ? Tr::tr("anything") : m_tree->node(node).displayName();
    }

    [[nodiscard]] PhotoFilter filterFor(NodeId truth, NodeId predicted) const
    {
        const bool isPair = predicted != noNode && predicted != truth && m_tree->node(truth).isLeaf()
            && m_tree->node(predicted).isLeaf();
        return {Tr::tr("%1 taken for %2").arg(nameOf(truth), nameOf(predicted)),
                [=, tree = m_tree, branch = m_branch](const QString &, Outcome outcome) {
                    return tree->isWithin(outcome.truth, truth)
                        && (predicted == noNode ? !tree->isWithin(outcome.predicted, branch)
                                                : tree->isWithin(outcome.predicted, predicted));
                },
                nullptr, isPair ? std::optional(std::pair(truth, predicted)) : std::nullopt};
    }

    void paintCell(const Canvas &canvas, const QRectF &place, int row, int column, QList<Mark> &marks) const
    {
        const NodeId truth = m_matrix.columns[row];
        const int count = m_matrix.counts.value({row, column});
        if (count == 0) {
            canvas.painter.fillRect(place.adjusted(0, 0, -1, -1), canvas.ink(0.035F));
            return;
        }
        const auto share = static_cast<float>(count) / static_cast<float>(m_matrix.tallies[truth].photos);
        canvas.painter.fillRect(
            place.adjusted(0, 0, -1, -1),
            mixed(canvas.ink(0), canvas.color(row == column ? 0 : 5), 0.15F + (0.45F * std::sqrt(share))));
        constexpr int thousand = 1000;
        canvas.figure(place.adjusted(1, 0, -1, 0),
                      count < thousand ? QString::number(count) : Tr::tr("%1k").arg(count / thousand),
                      Qt::AlignHCenter);
        const PhotoFilter filter = filterFor(truth, m_matrix.columns[column]);
        marks.append({place,
                      Tr::tr("%1: %2 of %3")
                          .arg(filter.caption, QString::number(count), QString::number(m_matrix.tallies[truth].photos)),
                      filter});
    }

    static void paintHeadTexts(const Canvas &canvas, const QRectF &place, const QStringList &texts, double indent,
                               Canvas::Tone tone)
    {
        const double line = canvas.line();
        const auto part = [&](double from, double width) {
            return QRectF(place.left() + (from * line), place.top(), width * line, place.height());
        };
        canvas.text(part(0.3 + indent, nameWidth - 0.3 - indent), texts[0], Qt::AlignLeft, tone);
        canvas.figure(part(nameWidth + 0.4, shareWidth - 0.4), texts[1], Qt::AlignRight, tone);
        canvas.figure(part(nameWidth + shareWidth + 0.4, shareWidth - 0.4), texts[2], Qt::AlignRight, tone);
        canvas.figure(part(headWidth - 2, 1.8), texts[3], Qt::AlignRight, Canvas::Tone::Muted);
    }

    void paintHead(const Canvas &canvas, const QRectF &place, ConfusionMatrix::Row row, QList<Mark> &marks) const
    {
        const Node &node = m_tree->node(row.node);
        const NodeTally &tally = m_matrix.tallies[row.node];
        const double line = canvas.line();
        const double indent = std::clamp(0.45 * (node.depth - m_tree->node(m_branch).depth - 1), 0., nameWidth / 2.5);
        canvas.painter.fillRect(place, canvas.ink(0));
        paintHeadTexts(canvas, place,
                       {node.displayName(), shareText(tally.precision()), shareText(tally.recall()),
                        row.column < 0 ? QString() : QString::number(row.column + 1)},
                       indent + 0.8, row.column < 0 ? Canvas::Tone::Strong : Canvas::Tone::Normal);
        const QRectF toggle(place.topLeft(), QSizeF((indent + 1.1) * line, place.height()));
        marks.append({place.adjusted(toggle.width(), 0, 0, 0),
                      Tr::tr("%1\nPhotos: %2. Predicted: %3.")
                          .arg(node.displayName(), QString::number(tally.photos), QString::number(tally.predicted)),
                      filterFor(row.node, rootNode)});
        if (node.isLeaf())
            return;
        const QPolygonF arrow{{-0.12, -0.22}, {0.2, 0}, {-0.12, 0.22}};
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(canvas.ink(0.6F));
        canvas.painter.drawPolygon(QTransform::fromTranslate(toggle.right() - (0.5 * line), toggle.center().y())
                                       .scale(line, line)
                                       .rotate(row.column < 0 ? 90 : 0)
                                       .map(arrow));
        marks.append({toggle,
                      (row.column < 0 ? Tr::tr("Collapse %1") : Tr::tr("Expand %1")).arg(node.displayName()),
                      {},
                      row.node});
    }

    HierarchyPtr m_tree;
    NodeId m_branch;
    ConfusionMatrix m_matrix;
};

} // namespace

ChartPtr confusionChart(const RunPtr &run, NodeId branch, const QSet<NodeId> &expanded)
{
    return std::make_shared<ConfusionChart>(run, branch, expanded);
}

} // namespace taxoscope
