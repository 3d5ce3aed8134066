#include "widgets/common/controls.h"

#include "engine/base/result.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QStyle>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Held to one line, it ends in an ellipsis where it is cut.
class PlainLabel final : public QLabel
{
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent *event) override
    {
        const QRect room = contentsRect();
        if (wordWrap() || fontMetrics().horizontalAdvance(text()) <= room.width()) {
            QLabel::paintEvent(event);
            return;
        }
        QPainter painter(this);
        style()->drawItemText(&painter, room, static_cast<int>(alignment()), palette(), isEnabled(),
                              fontMetrics().elidedText(text(), Qt::ElideRight, room.width()), foregroundRole());
    }
};

} // namespace

QLabel *makePlainLabel(QWidget *parent)
{
    auto *label = new PlainLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long word must not widen the panel
    return label;
}

QInputDialog *makeTextDialog(const QString &title, const QString &label, bool hasLines, QWidget *parent)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, hasLines);
    if (auto *editor = dialog->findChild<QPlainTextEdit *>()) {
        editor->setAccessibleName(bareText(label));
        editor->setTabChangesFocus(true);
    }
    return dialog;
}

void finishEditing(QAbstractItemView *view)
{
    for (QWidget *editor : view->viewport()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!editor->isHidden()) {
            Q_EMIT view->itemDelegate()->commitData(editor);
            Q_EMIT view->itemDelegate()->closeEditor(editor);
        }
    }
}

void addClearButton(QLineEdit *field)
{
    field->setClearButtonEnabled(true);
    field->findChild<QToolButton *>()->setAccessibleName(Tr::tr("Clear"));
}

QWidget *makeButton(QAction *action, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setDefaultAction(action);
    if (action->menu<QMenu *>()) // room for the arrow
        action->setIconText(action->iconText() + u"  "_s);
    button->setAutoRaise(!action->icon().isNull());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setHidden(!action->isVisible());
    QObject::connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    return button;
}

QWidget *makeEmptyPage(const QString &headline, QLabel *hint, const QList<QAction *> &actions, QWidget *parent)
{
    auto *page = new QWidget(parent);
    QLabel *title = makePlainLabel(page);
    title->setText(headline);
    title->setFont(scaledFont(page->font(), 1.6, QFont::DemiBold));
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction *action : actions)
        buttons->addWidget(makeButton(action, page));
    buttons->addStretch();
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(40, 8, 40, 8);
    layout->setSpacing(14);
    layout->addStretch();
    for (QLabel *label : {title, hint}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addLayout(buttons);
    layout->addStretch();
    return page;
}

QProgressBar *makeProgressBar(QWidget *parent)
{
    auto *bar = new QProgressBar(parent);
    bar->setAccessibleName(Tr::tr("Progress"));
    bar->setTextVisible(false);
    setProgress(bar, 0, 0);
    return bar;
}

void setProgress(QProgressBar *bar, qint64 done, qint64 total)
{
    constexpr int steps = 1000; // a count of bytes may not fit an int
    bar->setMaximum(total > 0 ? steps : 0);
    bar->setValue(total > 0 ? static_cast<int>(steps * done / total) : 0);
}

} // namespace taxoscope
