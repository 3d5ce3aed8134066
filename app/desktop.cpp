#include "app/desktop.h"

#include "engine/base/language.h"
#include "engine/base/preferences.h"

#include <QGuiApplication>

namespace taxoscope {

Desktop::Desktop(const Options &options)
{
    open(options);
}

void Desktop::open(const Options &options)
{
    setInterfaceLanguage(preferences::languageInForce());
    m_window = std::make_unique<MainWindow>(options);
    connect(m_window.get(), &MainWindow::languageChosen, this, &Desktop::switchTo, Qt::QueuedConnection);
    m_window->show();
}

void Desktop::switchTo(const QString &language)
{
    const MainWindow::Place place = m_window->place();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    if (m_window->close()) {
        Options options;
        options.model = m_window->session().model();
        options.namesModel = true;
        options.paths = {m_window->document().path()};
        const Document::History history = m_window->document().history();
        m_window.reset(); // it holds the project's lock
        preferences::setLanguage(language);
        open(options);
        if (m_window->document().path() == options.paths.first())
            m_window->document().resume(history);
        m_window->goTo(place);
    }
    QGuiApplication::setQuitOnLastWindowClosed(true);
}

} // namespace taxoscope
