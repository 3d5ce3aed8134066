#pragma once

#include <QList>

class QAbstractItemView;
class QAction;
class QInputDialog;
class QLabel;
class QLineEdit;
class QProgressBar;
class QWidget;

namespace taxoscope {

/// A wrapping label that never reads its text as HTML.
[[nodiscard]] QLabel *makePlainLabel(QWidget *parent);

/// For one line, or several.
[[nodiscard]] QInputDialog *makeTextDialog(const QString &title, const QString &label, bool hasLines, QWidget *parent);

/// Commits and closes the editor that is open in it, if one is.
void finishEditing(QAbstractItemView *view);

void addClearButton(QLineEdit *field);

/// A button that comes and goes with its action.
[[nodiscard]] QWidget *makeButton(QAction *action, QWidget *parent);

/// What a tab shows in place of content: a question, a hint, and a button for each action while that is visible.
[[nodiscard]] QWidget *makeEmptyPage(const QString &headline, QLabel *hint, const QList<QAction *> &actions,
                                     QWidget *parent);

[[nodiscard]] QProgressBar *makeProgressBar(QWidget *parent);

/// Without a total, it only shows that work goes on.
void setProgress(QProgressBar *bar, qint64 done, qint64 total);

} // namespace taxoscope
