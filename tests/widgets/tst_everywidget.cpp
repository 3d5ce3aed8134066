#include "tests/support/driver.h"

#include "tests/support/explorer.h"
#include "tests/support/ownservices.h"
#include "widgets/charts/chartview.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QHelpEvent>
#include <QLabel>
#include <QTabBar>
#include <QTextDocument>
#include <QToolButton>
#include <QToolTip>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// Markup to a label, and an access key to a menu.
constexpr QLatin1StringView markup("<img>&z");

using Inspector = std::function<void(QWidget &)>;

QString describeWidget(const QWidget &widget)
{
    QStringList classes;
    for (const QWidget *next = &widget; next; next = next->parentWidget())
        classes.append(QString::fromLatin1(next->metaObject()->className()));
    return classes.join(u" in ");
}

/// Shows `inspect` each visible widget, on every tab.
void walk(QWidget &widget, const Inspector &inspect)
{
    inspect(widget);
    auto *tabs = qobject_cast<QTabWidget *>(&widget);
    for (int tab = tabs ? tabs->count() - 1 : 0; tab >= 0; --tab) {
        if (tabs) {
            tabs->setCurrentIndex(tab);
            QTest::qWait(60);
        }
        const QList<QWidget *> children = widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
        for (const QPointer<QWidget> &child : QList<QPointer<QWidget>>(children.begin(), children.end())) {
            if (child && child->isVisible() && !child->isWindow())
                walk(*child, inspect);
        }
    }
}

/// Fills the window with a project in which all that a user can name is markup, and visits all of it and its dialogs.
void tour(const Inspector &inspect, const std::function<void(Driver &)> &whenFull = {})
{
    const EmptyHome home;
    const OwnServices services;
    const Scratch scratch;
    const auto marked = [](const QString &text) { return QString(text).replace(u'#', markup).toUtf8(); };
    const QString tree = scratch.write(markup + u".json"_s, marked(uR"({"name": "#", "children": [
        {"name": "#warm", "rank": "#", "children": [{"name": "#red", "scientificName": "#Ruber"}, {"name": "#pink"}]},
        {"name": "#cold", "rank": "#", "children": [{"name": "#blue"}, {"name": "#teal"}]}]})"_s));
    for (const QString &name : {u"red"_s, u"pink"_s, u"blue"_s, u"teal"_s, u"gold"_s})
        scratch.draw(u"%1/%1%2/%1.png"_s.arg(markup, name), QColor(name));
    scratch.write(u"%1/%1red/%1broken.jpg"_s.arg(markup), "no photo");
    Options options = tinyOptions({tree}, scratch.copy(tinyModel(), markup + u"model"_s));
    options.paths = {scratch.path(markup)};
    options.descriptions = {{scratch.write(markup + u"texts.json"_s, marked(uR"({"#red": ["#a disc"]})"_s))}};
    Driver driver(options);
    Exploration &exploration = driver.window().exploration();
    QTRY_COMPARE(driver.window().session().method().descriptions.size(), 1);
    valueOf(driver.window().document().saveAs(scratch.path(markup + u".taxoscope"_s)));
    QTRY_VERIFY(exploration.study().isSettled());
    exploration.pinboard().pin(*exploration.study().live());
    driver.trigger(u"Guided Tour");
    driver.selectClass(markup + u"red"_s);
    walk(driver.window(), inspect);
    if (whenFull)
        whenFull(driver);

    const DialogCloser closer([&](QDialog &dialog) {
        if (!qobject_cast<QFileDialog *>(&dialog))
            walk(dialog, inspect);
    });
    const QList<QAction *> entries = menuEntries(driver.window());
    for (const QPointer<QAction> &action : QList<QPointer<QAction>>(entries.begin(), entries.end())) {
        if (action
            && (action->text().endsWith(u'…') || action->text().contains(u"About")
                || action->text().contains(u"Manual"))) {
            action->trigger();
            DialogCloser::wait();
        }
    }
    walk(driver.window(), inspect);
}

/// As they appear under the pointer, all over the widget.
QSet<QString> toolTipsOf(QWidget &widget)
{
    constexpr int step = 16;
    QSet<QString> tips;
    const bool isViewport = qobject_cast<QAbstractScrollArea *>(widget.parentWidget()) != nullptr;
    for (int y = 2; y < (isViewport ? widget.height() : 3); y += step) {
        for (int x = 2; x < (isViewport ? widget.width() : 3); x += 4 * step) {
            QHelpEvent event(QEvent::ToolTip, {x, y}, widget.mapToGlobal(QPoint(x, y)));
            QApplication::sendEvent(&widget, &event);
            tips.insert(QToolTip::text());
        }
    }
    QToolTip::hideText();
    return tips;
}

bool takesTab(const QWidget &widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0;
}

QSet<QString> sharedKeys(const QList<QAction *> &actions)
{
    QSet<QString> faults;
    QHash<QKeySequence, QAction *> byKey;
    for (QAction *action : actions) {
        if (!action->shortcut().isEmpty() && std::exchange(byKey[action->shortcut()], action))
            faults.insert(action->text() + u" shares its key"_s);
    }
    return faults;
}

/// Tab must come round again, without being caught on the way.
QSet<QString> tabTraps(Driver &driver)
{
    const QWidget *start = QApplication::focusWidget();
    for (int presses = 0; presses < 100; ++presses) {
        driver.press(Qt::Key_Tab);
        if (QApplication::focusWidget() == start)
            return {};
    }
    return {u"Tab stays in "_s + describeWidget(*QApplication::focusWidget())};
}

} // namespace

/// What must hold for each widget of the window and its dialogs.
class TestEveryWidget : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hasAnAccessibleName()
    {
        QSet<QString> nameless;
        int count = 0;
        tour([&](QWidget &widget) {
            const bool isPart =
                widget.focusProxy() || (widget.parentWidget() && widget.parentWidget()->focusProxy() == &widget);
            if (!qobject_cast<QComboBox *>(&widget)
                && (isPart || (!takesTab(widget) && !qobject_cast<QAbstractButton *>(&widget))))
                return;
            ++count;
            if (QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).trimmed().isEmpty())
                nameless.insert(describeWidget(widget));
        });
        QCOMPARE_GT(count, 200);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.values().join(u'\n')));
    }

    void worksByKeyboard()
    {
        QSet<QString> unreachable;
        QList<QAction *> inMenus;
        QList<QPointer<QAbstractButton>> buttons;
        const auto check = [&](Driver &driver) {
            inMenus = menuEntries(driver.window());
            for (const QAbstractButton *button : std::as_const(buttons)) {
                const auto *tool = qobject_cast<const QToolButton *>(button);
                if (button && !takesTab(*button) && !(tool && inMenus.contains(tool->defaultAction())))
                    unreachable.insert(button->text() + u' ' + describeWidget(*button));
            }
            unreachable += sharedKeys(inMenus) + tabTraps(driver);
        };
        tour(
            [&](QWidget &widget) {
                // Qt's own buttons within docks, tab bars and fields repeat a key or a menu's entry.
                if (auto *button = qobject_cast<QAbstractButton *>(&widget); button && !button->text().isEmpty()) {
                    if (button->window()->inherits("QMainWindow"))
                        buttons.append(button);
                    else if (!takesTab(*button))
                        unreachable.insert(button->text() + u' ' + describeWidget(*button));
                }
                if (const auto *view = qobject_cast<QAbstractScrollArea *>(&widget);
                    view && !takesTab(*view) && !view->inherits("QHeaderView"))
                    unreachable.insert(describeWidget(widget));
            },
            check);
        QCOMPARE_GT(inMenus.size(), 100);
        QVERIFY2(unreachable.isEmpty(), qPrintable(unreachable.values().join(u'\n')));
    }

    void showsUsersTextAsText()
    {
        QSet<QString> faults;
        int labels = 0;
        int tips = 0;
        const auto checkKeys = [&](const QString &text) {
            if (text.contains(markup))
                faults.insert(u"an access key in "_s + text);
        };
        tour(
            [&](QWidget &widget) {
                if (const auto *label = qobject_cast<QLabel *>(&widget); label && label->text().contains(markup)) {
                    ++labels;
                    if (label->textFormat() != Qt::PlainText)
                        faults.insert(describeWidget(widget));
                }
                if (const auto *button = qobject_cast<QAbstractButton *>(&widget))
                    checkKeys(button->text());
                for (const QString &tip : toolTipsOf(widget)) {
                    tips += tip.contains(u"&lt;img&gt;") ? 1 : 0;
                    if (tip.contains(markup))
                        faults.insert(tip + u" over "_s + describeWidget(widget));
                }
            },
            [&](Driver &driver) {
                for (const QAction *action : menuEntries(driver.window()))
                    checkKeys(action->text());
            });
        QCOMPARE_GT(labels, 5);
        QCOMPARE_GT(tips, 20);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.values().join(u'\n')));
    }
};

QTEST_MAIN(TestEveryWidget)
#include "tst_everywidget.moc"
