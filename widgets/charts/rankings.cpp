#include "engine/evaluation/confusion.h"
#include "engine/evaluation/wording.h"
#include "widgets/charts/charts.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Rows of a name, a bar and a few figures.
class Ranking final : public Chart
{
public:
    struct Row
    {
        QString name;
        double share = 0; // of the bar's room
        QStringList figures;
        QString tip;
        PhotoFilter filter;
    };

    Ranking(QString title, QStringList headings, QList<Row> rows, Table table)
        : m_title(std::move(title))
        , m_headings(std::move(headings))
        , m_rows(std::move(rows))
        , m_table(std::move(table))
    {
    }

    [[nodiscard]] QString title() const override { return m_title; }
    [[nodiscard]] QSizeF leastSize() const override { return {24, rowHeight * static_cast<double>(m_rows.size() + 1)}; }
    [[nodiscard]] Table table() const override { return m_table; }

    QList<Mark> paint(const Canvas &canvas) const override
    {
        const double line = canvas.line();
        const double height = rowHeight * line;
        const double figure = 3.8 * line;
        const double figures = canvas.size.width() - (line / 2) - (figure * static_cast<double>(m_headings.size() - 1));
        const double barLeft = 0.76 * figures;
        const auto paintTexts = [&](double y, const QString &name, const QStringList &texts, Canvas::Tone tone) {
            canvas.text({line / 2, y, barLeft - line, height}, name, Qt::AlignLeft, tone);
            for (const auto &[column, text] : std::views::enumerate(texts))
                canvas.figure({figures + (static_cast<double>(column) * figure) + 4, y, figure - 4, height}, text,
                              Qt::AlignRight, tone);
        };
        QList<Mark> marks;
        for (const auto &[index, row] : std::views::enumerate(m_rows)) {
            const QRectF place(0, static_cast<double>(index + 1) * height, canvas.size.width(), height);
            if (!place.intersects(canvas.visible.adjusted(0, -height, 0, 2 * height)))
                continue;
            paintTexts(place.top(), row.name, row.figures, Canvas::Tone::Normal);
            QRectF bar(barLeft, place.center().y() - (0.3 * line), figures - barLeft, 0.6 * line);
            canvas.painter.fillRect(bar, canvas.ink(0.08F));
            bar.setWidth(bar.width() * row.share);
            canvas.painter.fillRect(bar, canvas.color(0));
            marks.append({place, row.tip, row.filter});
        }
        canvas.painter.fillRect(QRectF(0, canvas.visible.top(), canvas.size.width(), height), canvas.ink(0));
        paintTexts(canvas.visible.top(), m_rows.isEmpty() ? Tr::tr("There are none.") : m_headings.first(),
                   m_headings.sliced(1), Canvas::Tone::Muted);
        return marks;
    }

private:
    static constexpr double rowHeight = 1.3;

    QString m_title;
    QStringList m_headings;
    QList<Row> m_rows;
    Table m_table;
};

} // namespace

ChartPtr pairChart(const RunPtr &run, NodeId branch, qsizetype most)
{
    const Hierarchy &tree = *run->hierarchy;
    const QList<ConfusedPair> pairs = confusedPairs(run->within(branch), most);
    QList<Ranking::Row> rows;
    Table table{u"first second first_as_second second_as_first distance"_s.split(u' ')};
    for (const ConfusedPair &pair : pairs) {
        const QString first = tree.node(pair.first).displayName();
        const QString second = tree.node(pair.second).displayName();
        const QString distance = QString::number(tree.distance(pair.first, pair.second));
        const QString name = (pair.secondAsFirst > 0 ? u"%1 ↔ %2"_s : u"%1 → %2"_s).arg(first, second);
        const QString way = Tr::tr("%1 taken for %2: %3");
        rows.append({name,
                     static_cast<double>(pair.count()) / pairs.first().count(),
                     {QString::number(pair.count()), distance},
                     way.arg(first, second, QString::number(pair.firstAsSecond)) + u'\n'
                         + way.arg(second, first, QString::number(pair.secondAsFirst)),
                     {name, [pair](const QString &, Outcome outcome) { return pair.covers(outcome); }, nullptr,
                      std::pair(pair.first, pair.second)}});
        table.append({tree.node(pair.first).name, tree.node(pair.second).name, QString::number(pair.firstAsSecond),
                      QString::number(pair.secondAsFirst), distance});
    }
    return std::make_shared<Ranking>(Tr::tr("Most confused pairs"),
                                     QStringList{Tr::tr("Truth → prediction"), Tr::tr("Photos"), Tr::tr("Distance")},
                                     rows, table);
}

ChartPtr breakdownChart(const RunPtr &run, NodeId branch, int depth)
{
    const HierarchyPtr &tree = run->hierarchy;
    const QList<NodeTally> tallies = tallyByNode(*tree, run->outcomes);
    QList<NodeId> nodes;
    for (NodeId id = branch; id <= tree->node(branch).last; ++id) {
        if ((tree->node(id).depth >= depth || tree->node(id).isLeaf()) && tallies[id].photos > 0) {
            nodes.append(id);
            id = tree->node(id).last;
        }
    }
    std::ranges::stable_sort(nodes, {}, [&](NodeId id) { return tallies[id].accuracy(); });
    QList<Ranking::Row> rows;
    Table table{u"node photos top1 severity precision recall"_s.split(u' ')};
    for (const NodeId id : nodes) {
        const NodeTally &tally = tallies[id];
        const QString name = tree->node(id).displayName();
        const double accuracy = tally.accuracy().value_or(0);
        const std::optional<double> severity = tally.severity();
        rows.append(
            {name,
             accuracy,
             {figureText(Metric::Top1, 100 * accuracy), severity ? figureText(Metric::Severity, *severity) : u"–"_s,
              QLocale().toString(tally.photos)},
             Tr::tr("%1\nRight: %2 of %3").arg(name, QString::number(tally.right), QString::number(tally.photos)),
             {Tr::tr("mistakes among %1").arg(name), [tree, id](const QString &, Outcome outcome) {
                  return !outcome.isRight() && tree->isWithin(outcome.truth, id);
              }}});
        table.append({tree->node(id).name, QString::number(tally.photos), plainNumber(100 * accuracy),
                      plainNumber(severity), plainNumber(tally.precision()), plainNumber(tally.recall())});
    }
    return std::make_shared<Ranking>(
        Tr::tr("Accuracy by group"),
        QStringList{Tr::tr("Weakest first"), titleOf(Metric::Top1), titleOf(Metric::Severity), Tr::tr("Photos")}, rows,
        table);
}

} // namespace taxoscope
