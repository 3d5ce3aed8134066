#pragma once

#include <QStyledItemDelegate>

namespace taxoscope {

/// Paints a node's two names, and its probability as a bar.
class HierarchyDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace taxoscope
