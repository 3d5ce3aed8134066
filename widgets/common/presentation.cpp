#include "widgets/common/presentation.h"

#include "engine/base/result.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextDocument>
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

QString percentText(float probability)
{
    const int percent = qRound(probability * 100);
    if (percent < 1)
        return Tr::tr("<1%");
    return percent > 99 ? Tr::tr(">99%") : Tr::tr("%L1%").arg(percent);
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString languageName(const QString &code)
{
    // Qt names these two with a country.
    const QMap<QString, QString> plain{{u"en"_s, u"English"_s}, {u"es"_s, u"Español"_s}};
    const QLocale locale(code);
    return plain.value(code, locale.language() == QLocale::C ? code : capitalized(locale.nativeLanguageName()));
}

QString capitalized(QString text)
{
    return text.isEmpty() ? text : text.replace(0, 1, text.at(0).toTitleCase());
}

QString plainToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QLabel *makePlainLabel(QWidget *parent)
{
    auto *label = new PlainLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long word must not widen the panel
    return label;
}

QString plainMenuText(const QString &text)
{
    constexpr int longest = 48;
    QString shown = text.simplified();
    if (shown.size() > longest)
        shown = shown.first(longest - 1) + u'…';
    return shown.replace(u'&', u"&&"_s);
}

QString bareText(const QString &text)
{
    static const QRegularExpression marks(uR"(\(&\w\)|&|\s*[:：…]$)"_s, QRegularExpression::UseUnicodePropertiesOption);
    return QString(text).remove(marks);
}

QString questionText(const QString &question)
{
    if (question.startsWith(u"Q: "))
        return question.section(u"Q: "_s, -1).section(u'\n', 0, 0);
    return question.section(u"\n\n"_s, 0, 0).simplified();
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

QString askSavePath(QWidget *parent, const QString &title, const QString &filter, const QString &suggestion)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString &chosen) { dialog.setDefaultSuffix(chosen.section(u'.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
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

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor warningTint()
{
    return withOpacity({240, 170, 30}, 0.25F);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QColor withOpacity(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

ItemPainter::ItemPainter(QPainter *painter, const QStyleOptionViewItem &option)
    : m_painter(painter)
    , m_font(option.font)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    m_ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    m_mutedInk = selected ? m_ink : withOpacity(m_ink, 0.68F);
    m_barColor = selected ? m_ink : option.palette.color(QPalette::Active, QPalette::Highlight);
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    m_painter->save();
    m_painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

ItemPainter::~ItemPainter()
{
    m_painter->restore();
}

QRect ItemPainter::text(QRect room, const QString &text, Emphasis emphasis, Qt::Alignment side)
{
    QFont font = m_font;
    font.setItalic(emphasis == Emphasis::Scientific);
    font.setWeight(emphasis == Emphasis::Strong ? QFont::DemiBold : QFont::Normal);
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, room.width());
    constexpr int fewestLetters = 4;
    if (shown == text || shown.size() > fewestLetters || emphasis != Emphasis::Scientific) {
        m_painter->setFont(font);
        m_painter->setPen(emphasis < Emphasis::Muted ? m_ink : m_mutedInk);
        m_painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter), shown);
    }
    const int used = metrics.horizontalAdvance(shown) + metrics.averageCharWidth();
    return side == Qt::AlignLeft ? room.adjusted(used, 0, 0, 0) : room.adjusted(0, 0, -used, 0);
}

void ItemPainter::picture(const QRect &frame, const QImage &picture)
{
    m_painter->fillRect(frame, withOpacity(m_ink, 0.07F));
    m_painter->drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                             picture.size().scaled(frame.size(), Qt::KeepAspectRatio), frame),
                         picture);
}

void ItemPainter::tag(QRect room, const QString &word)
{
    constexpr int margin = 3;
    room.setWidth(std::clamp(room.width(), 0, QFontMetrics(m_font).horizontalAdvance(word) + (3 * margin)));
    m_painter->fillRect(room.adjusted(0, margin, 0, -margin), warningTint());
    text(room.adjusted(margin, 0, 0, 0), word, Emphasis::Normal);
}

void ItemPainter::bar(const QRect &room, float probability)
{
    constexpr double thickness = 6;
    QRectF track(room.left(), room.top() + ((room.height() - thickness) / 2), room.width(), thickness);
    m_painter->setPen(Qt::NoPen);
    m_painter->setBrush(withOpacity(m_ink, 0.1F));
    m_painter->drawRoundedRect(track, thickness / 2, thickness / 2);
    track.setWidth(track.width() * probability);
    m_painter->setBrush(m_barColor);
    m_painter->drawRoundedRect(track, thickness / 2, thickness / 2);
}

} // namespace taxoscope
