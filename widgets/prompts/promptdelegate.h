#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace taxoscope {

/// Paints a text wrapped, below its question and with what the model does not read struck out. Its editor commits as
/// one types.
class PromptDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit PromptDelegate(QTreeView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

Q_SIGNALS:
    void editorOpened() const;
    void typingPaused(QWidget *editor) const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] QRect textRoom(const QStyleOptionViewItem &option) const;

    QTreeView *m_view;
};

} // namespace taxoscope
