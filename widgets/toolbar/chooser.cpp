#include "widgets/toolbar/chooser.h"

#include "widgets/common/text.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QWheelEvent>

namespace taxoscope {

Chooser::Chooser(const QString &name, QWidget *parent)
    : QComboBox(parent)
{
    setAccessibleName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, [this](int row) {
        const std::function<void()> action = m_actions.at(row); // a copy, since it may add a row
        showChoice(m_shown);
        action();
    });
}

void Chooser::addChoice(const QString &id, const QString &title, const QString &toolTip, std::function<void()> choose)
{
    const int row = m_choiceCount++;
    insertItem(row, title, id);
    setItemData(row, plainToolTip(toolTip), Qt::ToolTipRole);
    m_actions.insert(row, std::move(choose));
}

void Chooser::addCommand(const QString &title, std::function<void()> run)
{
    if (count() == m_choiceCount) {
        insertSeparator(count());
        m_actions.append(nullptr);
    }
    addItem(title);
    m_actions.append(std::move(run));
}

void Chooser::clearChoices()
{
    model()->removeRows(0, m_choiceCount);
    m_actions.remove(0, std::exchange(m_choiceCount, 0));
}

void Chooser::showChoice(const QString &id)
{
    m_shown = id;
    setCurrentIndex(findData(id));
    setToolTip(currentData(Qt::ToolTipRole).toString());
}

void Chooser::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + fontMetrics().height(), window()->width() * 2 / 3));
    QComboBox::showPopup();
}

/// Qt would cut a long text in the middle of a letter.
void Chooser::paintEvent(QPaintEvent * /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room - 2);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void Chooser::keyPressEvent(QKeyEvent *event)
{
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return, Qt::Key_F4}.contains(event->key()))
        showPopup();
    else
        event->ignore();
}

void Chooser::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace taxoscope
