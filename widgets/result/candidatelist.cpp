#include "widgets/result/candidatelist.h"

#include "widgets/common/itempainter.h"
#include "widgets/common/text.h"
#include "widgets/result/answertext.h"

#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

enum Role : std::uint16_t { NodeRole = Qt::UserRole, SecondNameRole, ProbabilityRole, AncestorsRole };

constexpr int padding = 6;
constexpr int barHeight = 12;

/// Drops the widest groups first, since the nearest say the most.
QString fittingLineage(QStringList names, const QFontMetrics &metrics, int width)
{
    QString text = lineageText(names);
    while (names.size() > 1 && metrics.horizontalAdvance(text) > width) {
        names.removeFirst();
        text = lineageText(QStringList(u"…"_s) + names);
    }
    return text;
}

class CandidateDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using enum ItemPainter::Emphasis;
        ItemPainter item(painter, option);
        const float probability = index.data(ProbabilityRole).toFloat();
        const QRect line(option.rect.left() + padding, option.rect.top() + padding, option.rect.width() - (2 * padding),
                         option.fontMetrics.height());
        const QRect names = item.text(line, percentText(probability), Normal, Qt::AlignRight);
        item.text(item.text(names, index.data().toString(), Strong), index.data(SecondNameRole).toString(), Scientific);
        item.bar({line.left(), line.bottom() + 1, line.width(), barHeight}, probability);
        item.text(line.translated(0, line.height() + barHeight),
                  fittingLineage(index.data(AncestorsRole).toStringList(), option.fontMetrics, line.width()), Muted);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int lines = index.data(AncestorsRole).toStringList().isEmpty() ? 1 : 2;
        return {0, (lines * option.fontMetrics.height()) + barHeight + (2 * padding)};
    }
};

} // namespace

CandidateList::CandidateList(QWidget *parent)
    : QListWidget(parent)
{
    setAccessibleName(tr("Best candidates"));
    setItemDelegate(new CandidateDelegate(this));
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        for (const QListWidgetItem *item : selectedItems())
            Q_EMIT nodeSelected(item->data(NodeRole).toInt());
    });
}

void CandidateList::showCandidates(const Hierarchy &hierarchy, const std::vector<ScoredNode> &candidates)
{
    clear();
    for (const ScoredNode &candidate : candidates) {
        const Node &node = hierarchy.node(candidate.node);
        const QStringList ancestors = ancestorNames(hierarchy, candidate.node);
        auto *item = new QListWidgetItem(node.displayName(), this);
        item->setData(NodeRole, candidate.node);
        item->setData(SecondNameRole, node.isUnlisted ? tr("not on the checklist") : node.secondName());
        item->setData(ProbabilityRole, candidate.probability);
        item->setData(AncestorsRole, ancestors);
        item->setData(Qt::AccessibleDescriptionRole, percentText(candidate.probability));
        item->setToolTip(
            plainToolTip(lineageText(ancestors + QStringList(node.displayName())) + u'\n' + node.secondName()));
    }
}

void CandidateList::selectNode(NodeId node)
{
    setAutoScroll(false); // or the best would leave the view
    setCurrentIndex(model()->match(model()->index(0, 0), NodeRole, node, 1, Qt::MatchExactly).value(0));
    setAutoScroll(true);
}

} // namespace taxoscope
