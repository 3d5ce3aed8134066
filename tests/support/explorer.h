#pragma once

#include <QTimer>

#include <functional>

class QAction;
class QDialog;
class QMainWindow;

/// For tests that try whatever the window offers.
namespace taxoscope::testing {

/// The entries of all menus and submenus, as they are just now.
[[nodiscard]] QList<QAction *> menuEntries(QMainWindow &window);

/// While it lives, each dialog that opens is shown to `look`, and then cancelled.
class DialogCloser
{
public:
    explicit DialogCloser(const std::function<void(QDialog &)> &look);

    /// Until none is open.
    static void wait();

private:
    QTimer m_timer;
};

} // namespace taxoscope::testing
