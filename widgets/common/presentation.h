#pragma once

#include <QPalette>
#include <QStyleOptionViewItem>

class QAbstractItemView;
class QAction;
class QInputDialog;
class QLabel;
class QLineEdit;

/// The small choices of wording and paint that all panels share.
namespace taxoscope {

/// Never rounds to 0% or 100%, which would claim certainty.
[[nodiscard]] QString percentText(float probability);

[[nodiscard]] QString sizeText(qint64 bytes);

/// In that language itself, so that its readers find it.
[[nodiscard]] QString languageName(const QString &code);

[[nodiscard]] QString capitalized(QString text);

/// A tooltip that shows `text` as it is, even where it looks like HTML.
[[nodiscard]] QString plainToolTip(const QString &text);

/// A wrapping label that never reads its text as HTML.
[[nodiscard]] QLabel *makePlainLabel(QWidget *parent);

/// Keeps an ampersand from becoming a shortcut, and a long name from widening a menu.
[[nodiscard]] QString plainMenuText(const QString &text);

/// Without its access key, also in the form "(&K)" of Chinese, and without a colon or an ellipsis.
[[nodiscard]] QString bareText(const QString &text);

/// A question to an LLM on one line, without its worked example and instructions.
[[nodiscard]] QString questionText(const QString &question);

/// For one line, or several.
[[nodiscard]] QInputDialog *makeTextDialog(const QString &title, const QString &label, bool hasLines, QWidget *parent);

/// Commits and closes the editor that is open in it, if one is.
void finishEditing(QAbstractItemView *view);

void addClearButton(QLineEdit *field);

/// A button that comes and goes with its action.
[[nodiscard]] QWidget *makeButton(QAction *action, QWidget *parent);

/// Adds the suggestion's suffix before it asks about replacing a file. Empty if cancelled.
[[nodiscard]] QString askSavePath(QWidget *parent, const QString &title, const QString &filter,
                                  const QString &suggestion);

/// What a tab shows in place of content: a question, a hint, and a button for each action while that is visible.
[[nodiscard]] QWidget *makeEmptyPage(const QString &headline, QLabel *hint, const QList<QAction *> &actions,
                                     QWidget *parent);

[[nodiscard]] QColor warningTint();
[[nodiscard]] QColor mixed(const QColor &from, const QColor &to, float share);

[[nodiscard]] QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

[[nodiscard]] QColor withOpacity(QColor color, float opacity);

/// Paints the parts of one item of a view, in colours that suit its state.
class ItemPainter
{
public:
    enum class Emphasis : std::uint8_t { Strong, Normal, Muted, Scientific };

    /// Paints the item's background.
    ItemPainter(QPainter *painter, const QStyleOptionViewItem &option);
    ~ItemPainter();
    Q_DISABLE_COPY_MOVE(ItemPainter)

    /// Elides what does not fit, and returns the room that is left beside the text.
    QRect text(QRect room, const QString &text, Emphasis emphasis, Qt::Alignment side = Qt::AlignLeft);
    /// Fitted into a faint frame, which is all that a null one leaves.
    void picture(const QRect &frame, const QImage &picture);
    /// A word of warning, on its tint.
    void tag(QRect room, const QString &word);
    void bar(const QRect &room, float probability);

private:
    QPainter *m_painter;
    QFont m_font;
    QColor m_ink;
    QColor m_mutedInk;
    QColor m_barColor;
};

} // namespace taxoscope
