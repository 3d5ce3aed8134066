#include "widgets/photos/dropzone.h"

#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace taxoscope {

DropZone::DropZone(const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(40, 40, 40, 40);
    layout->setSpacing(14);
    const auto addLabel = [&](const QString &text) {
        QLabel *label = makePlainLabel(this);
        label->setText(text);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
        return label;
    };

    layout->addStretch();
    addLabel({})->setPixmap(QIcon(u":/icons/taxoscope.svg"_s).pixmap(QSize(96, 96), devicePixelRatio()));
    addLabel(tr("Drop photos or folders here"))->setFont(scaledFont(font(), 1.9, QFont::DemiBold));
    addLabel(tr("JPEG, PNG, TIFF, WebP, AVIF, HEIC and camera RAW; or a species list"));
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction *action : actions) {
        auto *button = new QPushButton(bareText(action->text()), this);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    layout->addLayout(buttons);
    layout->addStretch();
    addLabel(tr("Photos stay on this computer. A model is downloaded once, on first use."))
        ->setForegroundRole(QPalette::PlaceholderText);
}

void DropZone::setHighlighted(bool highlighted)
{
    m_highlighted = highlighted;
    update();
}

void DropZone::paintEvent(QPaintEvent * /*event*/)
{
    const QColor ink = palette().color(m_highlighted ? QPalette::Highlight : QPalette::WindowText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withOpacity(ink, m_highlighted ? 1 : 0.25F), 2, Qt::DashLine));
    painter.setBrush(withOpacity(ink, m_highlighted ? 0.12F : 0.02F));
    painter.drawRoundedRect(rect().adjusted(14, 14, -14, -14), 14, 14);
}

} // namespace taxoscope
