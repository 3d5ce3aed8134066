#include "tests/support/driver.h"

#include "tests/support/explorer.h"
#include "tests/support/ownservices.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QMenu>
#include <QRandomGenerator>

#include <malloc.h>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

/// One window, and a user who does anything in it without waiting.
class RandomUser
{
public:
    RandomUser(const Scratch &files, QRandomGenerator &random)
        : m_files(files)
        , m_random(random)
        , m_driver(optionsFor(files))
        , m_closer([this](QDialog &dialog) { clickIn(dialog); })
    {
    }

    void act()
    {
        using Deed = void (RandomUser::*)();
        static constexpr std::array<Deed, 13> deeds{
            &RandomUser::drop,     &RandomUser::useAMenu, &RandomUser::useAMenu,     &RandomUser::useAMenu,
            &RandomUser::click,    &RandomUser::click,    &RandomUser::pressAKey,    &RandomUser::pressAKey,
            &RandomUser::describe, &RandomUser::undo,     &RandomUser::stopOrResume, &RandomUser::reconsider,
            &RandomUser::rename};
        (this->*pick(deeds))();
        QTest::qWait(m_random.bounded(4) == 0 ? m_random.bounded(200) : 1);
        DialogCloser::wait();
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        m_driver.window().activateWindow();
    }

    /// Whatever has happened, the work must come to an end.
    [[nodiscard]] bool comesToRest()
    {
        const Session &session = m_driver.window().session();
        return QTest::qWaitFor([&] { return session.activity().kind == Activity::Kind::Idle; }, 120'000);
    }

    void close() { m_driver.window().close(); }

private:
    static Options optionsFor(const Scratch &files)
    {
        Options options = tinyOptions({files.path(u"tree.txt"_s)});
        options.namedFields.clear();
        return options;
    }

    template<typename Range>
    std::ranges::range_value_t<Range> pick(const Range &range)
    {
        return *(range.begin() + m_random.bounded(static_cast<int>(range.size())));
    }

    void drop()
    {
        m_driver.drop(m_files.path(pick(
            QStringList{u"photos"_s, u"photos/red"_s, u"photos/blue/1.png"_s, u"photos/bad.jpg"_s, u"tree.txt"_s})));
    }

    void useAMenu()
    {
        QAction *action = pick(menuEntries(m_driver.window()));
        if (action->isEnabled() && action->isVisible() && action->text() != u"&Quit")
            action->trigger();
    }

    void clickIn(QWidget &window)
    {
        QList<QWidget *> targets = window.findChildren<QWidget *>();
        targets.removeIf([](const QWidget *widget) {
            const auto *tool = qobject_cast<const QAbstractButton *>(widget);
            const bool isTarget =
                tool || widget->inherits("QTabBar") || widget->objectName() == u"qt_scrollarea_viewport";
            return !isTarget || !widget->isEnabled() || widget->visibleRegion().isEmpty();
        });
        // A file dialog can change files that are not the test's.
        if (targets.isEmpty() || window.inherits("QFileDialog"))
            return;
        QWidget *target = pick(targets);
        const QPoint place(m_random.bounded(target->width()), m_random.bounded(std::min(target->height(), 200)));
        QTest::mouseClick(target, Qt::LeftButton, {}, place);
    }

    void click() { clickIn(m_driver.window()); }

    void pressAKey()
    {
        m_driver.press(pick(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return,
                                       Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Space, Qt::Key_Delete, Qt::Key_F2,
                                       Qt::Key_1, Qt::Key_2, Qt::Key_C, Qt::Key_G}));
    }

    void describe() { typeAfter(Qt::Key_D, Qt::ControlModifier); }
    void rename() { typeAfter(Qt::Key_F2, {}); }

    /// It leaves the editor open for whatever comes next.
    void typeAfter(Qt::Key key, Qt::KeyboardModifiers modifiers)
    {
        m_driver.selectClass(pick(QStringList{u"red"_s, u"blue"_s, u"cold"_s, u"e"_s}));
        m_driver.press(key, modifiers);
        for (int count = m_random.bounded(8); count > 0; --count)
            m_driver.press(Qt::Key(Qt::Key_A + m_random.bounded(26)));
    }

    void undo()
    {
        const Qt::KeyboardModifiers keys =
            m_random.bounded(3) == 0 ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier;
        for (int count = m_random.bounded(1, 4); count > 0; --count)
            m_driver.press(Qt::Key_Z, keys);
    }

    void stopOrResume() { m_driver.press(m_random.bounded(2) == 0 ? Qt::Key_Period : Qt::Key_R, Qt::ControlModifier); }

    /// Another model, or another hierarchy.
    void reconsider()
    {
        if (m_random.bounded(2) == 0) {
            m_driver.window().document().chooseHierarchy(pick(std::array<HierarchySource, 3>{
                {{m_files.path(u"tree.txt"_s)}, {u"birds-200"_s}, {.labels = u"red,blue"_s}}}));
            return;
        }
        ModelChoice model = m_driver.window().session().model();
        model.name = pick(QDir(testData(u"checkpoints"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)).filePath();
        model.cachePhotos = m_random.bounded(2) == 0;
        m_driver.window().session().setModel(model);
    }

    const Scratch &m_files;
    QRandomGenerator &m_random;
    Driver m_driver;
    DialogCloser m_closer;
};

double megabytesInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

} // namespace

/// `./run soak SECONDS` runs it for longer, and TAXOSCOPE_SEED sets another course.
class TestRandomUse : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bringsNoCrashHangOrGrowth()
    {
        const EmptyHome home;
        const EmptyCache cache;
        const Scratch files;
        const ScopedVariable noModels("HF_HUB_CACHE", files.path(u"hub"_s));
        OwnServices services;
        files.write(u"tree.txt"_s, "warm\n\tred\n\torange\ncold\n\tblue\n\tgreen\n");
        files.write(u"photos/bad.jpg"_s, "no photo");
        for (int number = 0; number < 30; ++number) {
            for (const QString &name : {u"red"_s, u"blue"_s, u"gray"_s})
                files.draw(u"photos/%1/%2.png"_s.arg(name).arg(number), QColor(name).darker(100 + (3 * number)));
        }
        QRandomGenerator random(static_cast<quint32>(qEnvironmentVariableIntValue("TAXOSCOPE_SEED")));
        const QDeadlineTimer deadline(std::chrono::seconds(qEnvironmentVariableIntValue("TAXOSCOPE_SOAK_SECONDS")));
        constexpr int fewestWindows = 4;
        QList<double> memory;
        int deeds = 0;
        while (memory.size() < fewestWindows || !deadline.hasExpired()) {
            {
                RandomUser user(files, random);
                for (int count = random.bounded(20, deadline.hasExpired() ? 150 : 1500); count > 0; --count, ++deeds)
                    user.act();
                if (random.bounded(2) == 0)
                    QVERIFY(user.comesToRest());
                user.close();
            }
            QTest::qWait(50);
            services.forgetRequests();
            memory.append(megabytesInUse());
            qInfo("Window %lld, after %d actions: %.1f MB", memory.size(), deeds, memory.last());
        }
        // Libraries fill their caches at first.
        const qsizetype quarter = memory.size() / 4;
        if (quarter > fewestWindows)
            QCOMPARE_LT(std::ranges::min(memory.last(quarter)), std::ranges::max(memory.sliced(quarter, quarter)) + 5);
    }
};

QTEST_MAIN(TestRandomUse)
#include "tst_randomuse.moc"
