#include "widgets/hierarchy/hierarchydelegate.h"

#include "widgets/common/itempainter.h"
#include "widgets/common/text.h"
#include "widgets/hierarchy/hierarchymodel.h"

#include <QTreeView>

namespace taxoscope {

void HierarchyDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    using enum ItemPainter::Emphasis;
    ItemPainter item(painter, option);
    const QRect room = option.rect.adjusted(3, 0, -5, 0);
    const QVariant probability = index.data(HierarchyModel::ProbabilityRole);
    const bool leads = probability.toFloat() >= 0.5F
        && !qobject_cast<const QTreeView *>(option.widget)->isColumnHidden(HierarchyModel::ProbabilityColumn);
    if (index.column() == HierarchyModel::NameColumn) {
        const bool isOff = index.data(HierarchyModel::IsOffRole).toBool();
        const ItemPainter::Emphasis usual = leads ? Strong : Normal;
        const QRect rest = item.text(room, index.data().toString(), isOff ? Muted : usual);
        if (const QString tag = index.data(HierarchyModel::TagRole).toString(); !tag.isEmpty())
            item.tag(rest, tag);
        else
            item.text(rest, index.data(HierarchyModel::SecondNameRole).toString(), Scientific);
    } else if (probability.isValid()) {
        item.text(room, index.data().toString(), probability.toFloat() < 0.005F ? Muted : Normal, Qt::AlignRight);
        item.bar(room.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(percentText(1)) - 4, 0),
                 probability.toFloat());
    } else {
        item.text(room, index.data().toString(), Normal, Qt::AlignRight);
    }
}

QSize HierarchyDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 6};
}

} // namespace taxoscope
