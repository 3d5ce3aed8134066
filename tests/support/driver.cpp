#include "tests/support/driver.h"

#include "widgets/charts/chartview.h"
#include "widgets/common/messagebar.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTabBar>
#include <QTreeView>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace taxoscope::testing {
namespace {

void demand(bool holds, const QString &complaint)
{
    if (!holds)
        throw std::runtime_error(complaint.toStdString());
}

} // namespace

Options tinyOptions(const HierarchySource &hierarchy, const QString &model)
{
    Options options;
    options.model.name = model;
    options.hierarchy = hierarchy;
    // Random weights match everyday words as well as anything, and so do drawings.
    if (model != ModelChoice().name || hierarchy.labels) {
        options.namedFields.append(
            [](MethodChoice &to, const MethodChoice &) { to.answers = {.refuses = false, .looksCloser = false}; });
    }
    options.namesModel = options.namesHierarchy = true;
    return options;
}

void chooseLlm(const QString &url)
{
    LlmAccount().set({.url = url, .model = u"tiny"_s}, {});
}

Driver::Driver(const Options &options, Models models)
    : m_window(options)
{
    for (QAbstractItemModel *model : m_window.findChildren<QAbstractItemModel *>()) {
        if (models == Models::Checked && QByteArrayView(model->metaObject()->className()).startsWith("taxoscope"))
            new QAbstractItemModelTester(model, model);
    }
    m_window.resize(1280, 720);
    m_window.show();
    activate();
}

QString Driver::label(const QString &objectName) const
{
    return find<QLabel>(objectName)->text();
}

QString Driver::message() const
{
    return find<MessageBar>()->isVisible() ? find<MessageBar>()->findChild<QLabel *>()->text() : QString();
}

QStringList Driver::openPath() const
{
    const auto *tree = named<QTreeView>(u"Hierarchy");
    QStringList names;
    for (QModelIndex index = tree->model()->index(0, 0); index.isValid(); index = tree->model()->index(0, 0, index)) {
        names.append(index.data().toString());
        if (!tree->isExpanded(index))
            break;
    }
    return names;
}

void Driver::drop(const QString &path, const QWidget *target)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    target = target ? target : m_window.centralWidget();
    const QPointF place = target->mapTo(&m_window, target->rect().center());
    const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter(place, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    QDropEvent release(place, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(m_window.windowHandle(), &release);
    demand(release.isAccepted() && release.dropAction() == Qt::CopyAction, u"the drop is not taken as a copy"_s);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

void Driver::type(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Driver::click(QStringView text)
{
    QAbstractButton *found = nullptr;
    const auto isThere = [&] {
        for (QAbstractButton *button : m_window.findChildren<QAbstractButton *>()) {
            if (!button->visibleRegion().isEmpty() && button->isEnabled() && button->text().remove(u'&') == text)
                found = button;
        }
        return found != nullptr;
    };
    demand(QTest::qWaitFor(isThere, 30'000), u"no button %1"_s.arg(text));
    QTest::mouseClick(found, Qt::LeftButton);
}

void Driver::answerFileDialog(const QString &path)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // the system's has no field to fill
    auto *watch = new QTimer(QApplication::instance());
    QObject::connect(watch, &QTimer::timeout, [watch, path] {
        if (QDialog *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
            watch->stop();
            watch->deleteLater();
            dialog->findChild<QLineEdit *>()->setText(path);
            dialog->accept();
        }
    });
    watch->start(1);
}

void Driver::trigger(QStringView text)
{
    const QList<QAction *> all = m_window.findChildren<QAction *>();
    const auto found = std::ranges::find_if(
        all, [&](const QAction *action) { return action->isEnabled() && action->text().remove(u'&') == text; });
    demand(found != all.end(), u"no action %1"_s.arg(text));
    (*found)->trigger();
}

void Driver::showTab(QStringView title)
{
    for (QTabBar *bar : m_window.findChildren<QTabBar *>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isVisible() && bar->tabText(tab).remove(u'&') == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                QApplication::processEvents(); // the layout follows
                return;
            }
        }
    }
    demand(false, u"no tab %1"_s.arg(title));
}

void Driver::choose(QStringView accessibleName, const QString &start) const
{
    auto *box = named<QComboBox>(accessibleName);
    demand(QTest::qWaitFor([&] { return box->findText(start, Qt::MatchStartsWith) >= 0; }),
           u"no entry %1"_s.arg(start));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(start, Qt::MatchStartsWith), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    box->activateWindow(); // offscreen, no window manager does
    demand(QTest::qWaitForWindowActive(box->window()), u"the window is not active"_s);
}

void Driver::relabel(const QString &name)
{
    press(Qt::Key_R);
    demand(QTest::qWaitFor([] { return qobject_cast<QLineEdit *>(QApplication::focusWidget()) != nullptr; }),
           u"no field for the name"_s);
    type(name + u'\r');
    activate();
}

void Driver::activate()
{
    m_window.activateWindow();
    demand(QTest::qWaitForWindowActive(&m_window), u"the window is not active"_s);
}

void Driver::selectClass(const QString &name)
{
    demand(QTest::qWaitFor([&] { return m_window.session().hierarchy() != nullptr; }), u"no hierarchy"_s);
    press(Qt::Key_F, Qt::ControlModifier);
    type(name);
    press(Qt::Key_Return);
}

QModelIndex Driver::row(const QAbstractItemView *view, const QString &start, int column)
{
    const QAbstractItemModel *model = view->model();
    return model
        ->match(model->index(0, column), Qt::DisplayRole, start, 1,
                Qt::MatchStartsWith | Qt::MatchCaseSensitive | Qt::MatchRecursive)
        .value(0);
}

void Driver::clickRow(QAbstractItemView *view, const QModelIndex &index)
{
    demand(index.isValid(), u"no such row"_s);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    view->setFocus();
}

void Driver::clickMark(QStringView chart, const QString &tip) const
{
    const auto *view = named<ChartView>(chart);
    const auto find = [&] {
        return std::ranges::find_if(view->marks(), [&](const Mark &mark) { return mark.tip.contains(tip); });
    };
    demand(QTest::qWaitFor([&] { return find() != view->marks().end(); }), u"no mark %1"_s.arg(tip));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, find()->place.center().toPoint());
}

void Driver::settle()
{
    const Session &session = m_window.session();
    demand(QTest::qWaitFor([&] { return session.hierarchy() && session.activity().kind == Activity::Kind::Idle; },
                           patience),
           u"still busy"_s);
    QApplication::processEvents();
}

} // namespace taxoscope::testing
