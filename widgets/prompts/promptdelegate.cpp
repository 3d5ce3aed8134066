#include "widgets/prompts/promptdelegate.h"

#include "widgets/common/itempainter.h"
#include "widgets/common/looks.h"
#include "widgets/prompts/promptmodel.h"

#include <QPainter>
#include <QPainterStateGuard>
#include <QPlainTextEdit>
#include <QTextCursor>
#include <QTimer>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace taxoscope {
namespace {

constexpr int padding = 3;

void compose(QTextDocument &document, const QModelIndex &index, const QStyleOptionViewItem &option, int width)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    const QColor muted = selected ? ink : withOpacity(ink, 0.6F);
    document.setDefaultFont(option.font);
    document.setDocumentMargin(padding);
    document.setTextWidth(width);
    QTextCursor cursor(&document);
    QTextCharFormat format;
    format.setForeground(muted);
    if (const QString question = index.data(PromptModel::QuestionRole).toString(); !question.isEmpty()) {
        format.setFontItalic(true);
        cursor.insertText(option.fontMetrics.elidedText(question, Qt::ElideRight, width - (4 * padding)) + u'\n',
                          format);
        format.setFontItalic(false);
    }
    const QString text = index.data().toString().simplified();
    const QVariant kept = index.data(PromptModel::KeptLengthRole);
    format.setForeground(index.data(PromptModel::IsUsedRole).toBool() ? ink : muted);
    cursor.insertText(kept.isValid() ? text.left(kept.toInt()) : text, format);
    format.setForeground(muted);
    format.setFontStrikeOut(true);
    cursor.insertText(kept.isValid() ? text.mid(kept.toInt()) : QString(), format);
    if (const QString flaw = index.data(PromptModel::FlawRole).toString(); !flaw.isEmpty()) {
        cursor.insertText(u"  "_s, {});
        format = {};
        format.setForeground(ink);
        format.setBackground(warningTint());
        cursor.insertText(u" %1 "_s.arg(flaw).replace(u' ', QChar::Nbsp), format);
    }
}

} // namespace

PromptDelegate::PromptDelegate(QTreeView *view)
    : QStyledItemDelegate(view)
    , m_view(view)
{
    connect(this, &PromptDelegate::typingPaused, this, &PromptDelegate::commitData);
}

/// Leaves room for a check box even in rows without one, so that all texts line up.
QRect PromptDelegate::textRoom(const QStyleOptionViewItem &option) const
{
    return option.rect.adjusted(m_view->style()->pixelMetric(QStyle::PM_IndicatorWidth) + (2 * padding), 0, 0, 0);
}

void PromptDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    if (!index.parent().isValid()) {
        item.font.setWeight(QFont::DemiBold);
        QStyledItemDelegate::paint(painter, item, index);
    } else if (index.column() == PromptModel::TextColumn) {
        item.text.clear();
        m_view->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, m_view);
        const QRect room = textRoom(option);
        QTextDocument document;
        compose(document, index, option, room.width());
        const QPainterStateGuard guard(painter);
        painter->translate(room.topLeft());
        document.drawContents(painter, QRect({}, room.size()));
    } else {
        using enum ItemPainter::Emphasis;
        ItemPainter cell(painter, option);
        const QRect room = option.rect.adjusted(2 * padding, 0, -2 * padding, 0);
        const QVariant similarity = index.data(PromptModel::SimilarityRole);
        const QRect rest = cell.text(room, item.text, index.data(PromptModel::IsUsedRole).toBool() ? Normal : Muted,
                                     similarity.isValid() ? Qt::AlignRight : Qt::AlignLeft);
        constexpr float highestUsual = 0.25F;
        if (similarity.isValid())
            cell.bar(rest, std::clamp(similarity.toFloat() / highestUsual, 0.F, 1.F));
    }
}

QSize PromptDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (!index.parent().isValid() || index.column() != PromptModel::TextColumn)
        return {0, option.fontMetrics.height() + (2 * padding)};
    QStyleOptionViewItem item = option;
    item.rect = {0, 0, m_view->columnWidth(PromptModel::TextColumn) - (2 * m_view->indentation()), 0};
    QTextDocument document;
    compose(document, index, option, textRoom(item).width());
    return {0, qCeil(document.size().height())};
}

QWidget *PromptDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                      const QModelIndex & /*index*/) const
{
    auto *editor = new QPlainTextEdit(parent);
    editor->setAccessibleName(tr("Text"));
    editor->setPlaceholderText(tr("What can be seen in a photo of it"));
    editor->document()->setDocumentMargin(padding - 1);
    editor->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *pause = new QTimer(editor);
    pause->setSingleShot(true);
    pause->setInterval(30ms);
    connect(editor, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this, editor] {
        if (editor->isVisible())
            Q_EMIT typingPaused(editor);
    });
    Q_EMIT editorOpened();
    return editor;
}

/// Only at first: what is typed since is newer than the model.
void PromptDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    if (auto *field = qobject_cast<QPlainTextEdit *>(editor); !field->isVisible()) {
        field->setPlainText(index.data(Qt::EditRole).toString());
        field->moveCursor(QTextCursor::End);
    }
}

void PromptDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                          const QModelIndex & /*index*/) const
{
    editor->setGeometry(textRoom(option).adjusted(0, 0, 0, 2));
}

bool PromptDelegate::eventFilter(QObject *watched, QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (event->type() != QEvent::KeyPress || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return QStyledItemDelegate::eventFilter(watched, event);
    Q_EMIT commitData(qobject_cast<QWidget *>(watched));
    Q_EMIT closeEditor(qobject_cast<QWidget *>(watched));
    return true;
}

} // namespace taxoscope
