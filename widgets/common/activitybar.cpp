#include "widgets/common/activitybar.h"

#include "engine/session/session.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

ActivityBar::ActivityBar(Session &session, QWidget *parent)
    : QStatusBar(parent)
    , m_session(session)
    , m_stop(new QAction(tr("&Stop"), this))
    , m_resume(new QAction(tr("&Resume"), this))
    , m_text(new QLabel(this))
    , m_progress(makeProgressBar(this))
    , m_button(new QToolButton(this))
    , m_runtime(new QLabel(this))
{
    m_stop->setShortcut(Qt::CTRL | Qt::Key_Period);
    m_resume->setShortcut(Qt::CTRL | Qt::Key_R);
    m_text->setObjectName(u"activity"_s);
    m_text->setContentsMargins(4, 0, 8, 0);
    m_progress->setFixedSize(fontMetrics().height() * 14, fontMetrics().height());
    m_runtime->setObjectName(u"runtime"_s);
    m_runtime->setToolTip(tr("The device that the model runs on, and the precision of its arithmetic"));
    m_runtime->setContentsMargins(12, 0, 0, 0);
    m_button->setDefaultAction(m_stop);
    m_text->setMinimumHeight(m_button->sizeHint().height()); // so that the window does not jump as the button comes
    addPermanentWidget(m_text, 1);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_button);
    addPermanentWidget(m_runtime);

    connect(m_stop, &QAction::triggered, &session, &Session::stop);
    connect(m_resume, &QAction::triggered, &session, &Session::resume);
    connect(&session, &Session::activityChanged, this, &ActivityBar::showActivity);
    connect(&session, &Session::modelChanged, this, [this] {
        const Result<Runtime> runtime = m_session.model().runtime.resolved();
        m_runtime->setText(runtime ? runtime->description() : tr("No device"));
    });
    showActivity();
}

void ActivityBar::showActivity()
{
    const Activity activity = m_session.activity();
    const bool busy = activity.kind != Activity::Kind::Idle;
    m_text->setText(busy ? activity.text() : restingText());
    m_progress->setVisible(busy);
    setProgress(m_progress, activity.done, activity.total);

    m_stop->setVisible(busy);
    m_resume->setVisible(!busy && m_session.isPaused());
    m_button->removeAction(m_button->defaultAction());
    m_button->setDefaultAction(busy ? m_stop : m_resume);
    m_button->setVisible(m_button->defaultAction()->isVisible());
}

QString ActivityBar::restingText() const
{
    const std::span<const Photo> photos = m_session.photos();
    if (photos.empty())
        return {};
    const auto identified =
        std::ranges::count_if(photos, [](const Photo &photo) { return photo.prediction.has_value(); });
    const auto unreadable = std::ranges::count_if(photos, [](const Photo &photo) { return !photo.failure.isEmpty(); });
    QStringList sentences{tr("Photos identified: %L1 of %L2.").arg(identified).arg(photos.size())};
    if (unreadable > 0)
        sentences.append(tr("Unreadable: %L1.").arg(unreadable));
    if (m_session.isPaused())
        sentences.prepend(tr("Stopped."));
    return sentences.join(u' ');
}

} // namespace taxoscope
