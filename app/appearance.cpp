#include "app/appearance.h"

#include "engine/base/language.h"
#include "engine/base/preferences.h"
#include "widgets/common/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStyleHints>

namespace taxoscope {
namespace {

/// Not every desktop's theme follows a request for a colour scheme.
void setScheme(Qt::ColorScheme scheme)
{
    QGuiApplication::styleHints()->setColorScheme(scheme);
    if (scheme == Qt::ColorScheme::Unknown) {
        QApplication::setPalette({});
        return;
    }
    const bool isDark = scheme == Qt::ColorScheme::Dark;
    QPalette palette(QColor(isDark ? 0x353535 : 0xefefef));
    palette.setColor(QPalette::Base, isDark ? 0x232323 : 0xffffff);
    palette.setColor(QPalette::AlternateBase, isDark ? 0x2b2b2b : 0xf7f7f7);
    palette.setColor(QPalette::PlaceholderText, isDark ? 0xa5a5a5 : 0x6e6e6e);
    palette.setColor(QPalette::Highlight, 0x2a7ab8);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark ? 0x6cb8f0 : 0x0b5fa5);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, isDark ? 0x808080 : 0xb0b0b0);
    QApplication::setPalette(palette);
}

/// Fonts and column widths that were set by hand do not follow the application's font.
void magnify(QMainWindow *window, double factor)
{
    const auto scaled = [factor](QFont font) {
        font.setPointSizeF(font.pointSizeF() * factor);
        return font;
    };
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (widget->testAttribute(Qt::WA_SetFont))
            widget->setFont(scaled(widget->font()));
    }
    for (QHeaderView *header : window->findChildren<QHeaderView *>()) {
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            const bool isHidden = header->isSectionHidden(section); // and then without a size
            header->showSection(section);
            header->resizeSection(section, qRound(header->sectionSize(section) * factor));
            header->setSectionHidden(section, isHidden);
        }
    }
    QApplication::setFont(scaled(QApplication::font()));
}

} // namespace

void addLanguageMenu(QMenu *menu, const std::function<void(const QString &)> &choose)
{
    QMenu *languages = menu->addMenu(Tr::tr("&Language"));
    for (const QString &code : QStringList(QString()) + interfaceLanguages()) {
        QAction *action = languages->addAction(code.isEmpty() ? Tr::tr("As the &System") : languageName(code));
        action->setCheckable(true);
        action->setChecked(code == preferences::language());
        QObject::connect(action, &QAction::triggered, [=](bool isNew) {
            action->setChecked(!isNew); // the next window shows the choice, if this one may close
            if (isNew)
                choose(code);
        });
    }
}

void addThemeMenu(QMenu *menu, QMainWindow *window)
{
    QMenu *themes = menu->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(themes);
    for (const auto &[scheme, title] : {std::pair(Qt::ColorScheme::Unknown, Tr::tr("As the &System")),
                                        {Qt::ColorScheme::Light, Tr::tr("&Light")},
                                        {Qt::ColorScheme::Dark, Tr::tr("&Dark")}}) {
        QAction *action = group->addAction(themes->addAction(title, window, [scheme] {
            setScheme(scheme);
            QSettings().setValue("theme", std::to_underlying(scheme));
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("theme").toInt() == std::to_underlying(scheme));
        if (action->isChecked() && scheme != Qt::ColorScheme::Unknown)
            setScheme(scheme);
    }
}

QAction *addPresentationAction(QMenu *menu, QMainWindow *window)
{
    QAction *presents = menu->addAction(Tr::tr("&Presentation Mode"), Qt::Key_F11);
    presents->setCheckable(true);
    QObject::connect(
        presents, &QAction::toggled, window, [window, layout = QByteArray(), enlargement = 1.](bool isOn) mutable {
            if (isOn) {
                layout = window->saveState();
                enlargement = window->screen()->size().height() < 900 ? 1.2 : 1.4;
            }
            window->setWindowState(window->windowState().setFlag(Qt::WindowFullScreen, isOn));
            magnify(window, isOn ? enlargement : 1 / enlargement);
            if (!isOn) {
                window->restoreState(layout);
                return;
            }
            for (QDockWidget *dock : window->findChildren<QDockWidget *>()) {
                if (window->dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
                    window->resizeDocks({dock}, {window->screen()->size().width() * 28 / 100}, Qt::Horizontal);
            }
        });
    return presents;
}

} // namespace taxoscope
