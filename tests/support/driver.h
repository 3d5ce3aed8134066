#pragma once

#include "app/mainwindow.h"
#include "tests/support/testing.h"

#include <QAbstractItemView>

namespace taxoscope::testing {

constexpr int patience = 900'000; // a first run downloads the model

[[nodiscard]] Options tinyOptions(const HierarchySource &hierarchy = {QStringLiteral("birds-200")},
                                  const QString &model = tinyModel());

/// As if the user had set up this server before.
void chooseLlm(const QString &url);

/// A shown window, and what a user can do and see in it. What cannot be done throws, which fails the test.
class Driver
{
public:
    /// Checking item models takes time, which a benchmark must not count.
    enum class Models : std::uint8_t { Checked, Unchecked };

    explicit Driver(const Options &options, Models models = Models::Checked);

    [[nodiscard]] MainWindow &window() { return m_window; }

    template<typename Widget>
    [[nodiscard]] Widget *find(const QString &name = {}) const
    {
        return m_window.findChild<Widget *>(name.isEmpty() ? QAnyStringView() : QAnyStringView(name));
    }

    template<typename Widget>
    [[nodiscard]] Widget *named(QStringView accessibleName) const
    {
        const QList<Widget *> all = m_window.findChildren<Widget *>();
        const auto found = std::ranges::find(all, accessibleName, &QWidget::accessibleName);
        if (found == all.end())
            throw std::runtime_error("no widget " + accessibleName.toString().toStdString());
        return *found;
    }

    [[nodiscard]] QString label(const QString &objectName) const;
    [[nodiscard]] QString headline() const { return label(QStringLiteral("headline")); }
    [[nodiscard]] QString activity() const { return label(QStringLiteral("activity")); }
    [[nodiscard]] QString message() const;
    /// The names in the tree, following its first open row at each level.
    [[nodiscard]] QStringList openPath() const;

    /// Goes through the window system's window, so that Qt chooses the widget that receives it.
    void drop(const QString &path, const QWidget *target = nullptr);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString &text);
    /// Waits for the button to be usable.
    void click(QStringView text);
    /// Gives this path to the file dialog that opens next.
    static void answerFileDialog(const QString &path);
    /// A menu's entry.
    void trigger(QStringView text);
    void showTab(QStringView title);
    /// Picks an entry of a combo box with the keyboard.
    void choose(QStringView accessibleName, const QString &start) const;
    /// The selected photos, with the first match for this name.
    void relabel(const QString &name);
    /// After a dialog, since offscreen no window manager does it.
    void activate();
    /// Searches the hierarchy, and selects the first match.
    void selectClass(const QString &name);
    /// The first row, at any depth, with a text that starts so in that column.
    [[nodiscard]] static QModelIndex row(const QAbstractItemView *view, const QString &start, int column = 0);
    static void clickRow(QAbstractItemView *view, const QModelIndex &index);
    /// The first whose tooltip holds that text.
    void clickMark(QStringView chart, const QString &tip) const;
    /// Until the session is idle.
    void settle();

private:
    MainWindow m_window;
};

} // namespace taxoscope::testing
