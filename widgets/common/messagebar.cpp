#include "widgets/common/messagebar.h"

#include "widgets/common/controls.h"
#include "widgets/common/looks.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace taxoscope {

MessageBar::MessageBar(QAction *retry, QWidget *parent)
    : QWidget(parent)
    , m_label(makePlainLabel(this))
{
    auto *retryButton = new QPushButton(tr("Try Again"), this);
    retryButton->setVisible(retry->isVisible());
    connect(retry, &QAction::changed, retryButton, [=] { retryButton->setVisible(retry->isVisible()); });
    connect(retryButton, &QPushButton::clicked, retry, &QAction::trigger);
    auto *dismissButton = new QPushButton(tr("Dismiss"), this);
    connect(dismissButton, &QPushButton::clicked, this, &MessageBar::dismiss);

    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_label, 1);
    layout->addWidget(retryButton);
    layout->addWidget(dismissButton);
    hide();
}

void MessageBar::addMessage(const QString &message)
{
    constexpr int mostShown = 3;
    if (!m_messages.contains(message))
        m_messages.append(message);
    QStringList lines = m_messages.last(std::min<qsizetype>(m_messages.size(), mostShown));
    if (m_messages.size() > mostShown)
        lines.append(tr("Earlier messages: %L1").arg(m_messages.size() - mostShown));
    m_label->setText(lines.join(u'\n'));
    show();
}

void MessageBar::dismiss()
{
    m_messages.clear();
    hide();
}

void MessageBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), warningTint());
}

} // namespace taxoscope
