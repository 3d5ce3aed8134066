#include "tests/support/explorer.h"

#include <QApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTest>

namespace taxoscope::testing {
namespace {

void collect(const QWidget &menu, QList<QAction *> &entries)
{
    for (QAction *action : menu.actions()) {
        if (auto *submenu = action->menu<QMenu *>(); submenu && action->isEnabled()) {
            Q_EMIT submenu->aboutToShow();
            collect(*submenu, entries);
        } else if (!submenu && !action->isSeparator()) {
            entries.append(action);
        }
    }
}

/// One with no other on top of it.
QDialog *frontDialog()
{
    if (auto *modal = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
        return modal;
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *dialog = qobject_cast<QDialog *>(widget); dialog && dialog->isVisible())
            return dialog;
    }
    return nullptr;
}

} // namespace

QList<QAction *> menuEntries(QMainWindow &window)
{
    QList<QAction *> entries;
    collect(*window.menuBar(), entries);
    return entries;
}

DialogCloser::DialogCloser(const std::function<void(QDialog &)> &look)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_timer.callOnTimeout([look] {
        const QPointer dialog = frontDialog();
        if (!dialog || dialog->property("isLookedAt").toBool())
            return;
        dialog->setProperty("isLookedAt", true);
        // Not from this timer, which must stay free for any dialog that follows.
        QTimer::singleShot(0, QApplication::instance(), [look, dialog] {
            if (dialog)
                look(*dialog);
            if (dialog) {
                dialog->setProperty("isLookedAt", false);
                dialog->reject();
            }
        });
    });
    m_timer.start(20);
}

void DialogCloser::wait()
{
    if (!QTest::qWaitFor([] { return !frontDialog(); }, 30'000))
        throw std::runtime_error("a dialog does not close");
}

} // namespace taxoscope::testing
