#pragma once

#include "app/mainwindow.h"

namespace taxoscope {

/// Shows the main window in the user's language. Panels are worded as they are made, so for another language it closes
/// the window and opens its project in a new one, at the same place and with the same steps to undo.
class Desktop : public QObject
{
    Q_OBJECT

public:
    explicit Desktop(const Options &options);

    [[nodiscard]] MainWindow &window() const { return *m_window; }

private:
    void open(const Options &options);
    void switchTo(const QString &language);

    std::unique_ptr<MainWindow> m_window;
};

} // namespace taxoscope
