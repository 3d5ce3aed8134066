#include "widgets/help/manualdialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// Qt's Markdown gives headings no anchors, and shows pictures at their full size.
class PageView final : public QTextBrowser
{
public:
    explicit PageView(QWidget *parent)
        : QTextBrowser(parent)
    {
        setOpenExternalLinks(true);
        document()->setDocumentMargin(fontMetrics().height());
    }

    QVariant loadResource(int type, const QUrl &name) override
    {
        const QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        QImage picture = QImage::fromData(content.toByteArray());
        const double room = viewport()->width() - (4 * document()->documentMargin());
        picture = picture.scaledToWidth(std::min(picture.width(), qRound(room * devicePixelRatio())),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(std::max(1., picture.width() / room));
        return picture;
    }

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override
    {
        static const QRegularExpression punctuation(u"[^\\w -]"_s);
        QTextBrowser::doSetSource(url, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0
                && block.text().toLower().remove(punctuation).replace(u' ', u'-') == url.fragment()) {
                setTextCursor(QTextCursor(block));
                verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top());
            }
        }
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual (in English)"));
    resize((QSize(52, 40) * fontMetrics().height()).boundedTo(parent->size() * 0.95));
    auto *view = new PageView(this);
    view->setAccessibleName(tr("Page"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton *back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    QPushButton *contents = buttons->addButton(tr("C&ontents"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(view);
    layout->addWidget(buttons);

    connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, view, &QTextBrowser::home);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    view->setSource(QUrl(u"qrc:/docs/README.md"_s));
}

} // namespace taxoscope
