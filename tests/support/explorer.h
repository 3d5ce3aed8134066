#pragma once

#include "tests/support/driver.h"
#include "tests/support/llmserver.h"

#include <QTimer>

#include <list>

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

/// While it lives, a server on loopback is the LLM, and stands in for every other service by knowing nothing.
class OwnServices
{
public:
    OwnServices();

private:
    LlmServer m_server;
    std::list<ScopedVariable> m_variables;
};

} // namespace taxoscope::testing
