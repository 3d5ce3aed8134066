#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace taxoscope {

class Session;

/// The status bar: progress with Stop and Resume, and the device and precision in use.
class ActivityBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit ActivityBar(Session &session, QWidget *parent = nullptr);

    /// Each is visible only while it applies.
    [[nodiscard]] QAction *stopAction() const { return m_stop; }
    [[nodiscard]] QAction *resumeAction() const { return m_resume; }

private:
    void showActivity();
    [[nodiscard]] QString restingText() const;

    const Session &m_session;
    QAction *m_stop;
    QAction *m_resume;
    QLabel *m_text;
    QProgressBar *m_progress;
    QToolButton *m_button;
    QLabel *m_runtime;
};

} // namespace taxoscope
