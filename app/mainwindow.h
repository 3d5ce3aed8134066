#pragma once

#include "app/options.h"
#include "engine/session/session.h"
#include "widgets/photos/photoinput.h"

#include <QMainWindow>

namespace taxoscope {

class ActivityBar;

/// Owns the session, and wires the panels to it and to each other.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Options &options);
    ~MainWindow() override;

    [[nodiscard]] Session &session() { return m_session; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addCentre();
    void addFileMenu();
    void addDocks(QMenu *viewMenu);
    void addChoosers();
    void addLayoutActions(QMenu *viewMenu);

    Session m_session;
    PhotoInput m_input;
    ActivityBar *m_activityBar;
};

} // namespace taxoscope
