#pragma once

#include <QComboBox>

namespace taxoscope {

/// A list of ready choices and of commands that ask for another. It shows the choice in force, whatever was clicked.
class Chooser : public QComboBox
{
    Q_OBJECT

public:
    explicit Chooser(const QString &name, QWidget *parent = nullptr);

    /// `choose` is called when the user picks the entry.
    void addChoice(const QString &id, const QString &title, const QString &toolTip, std::function<void()> choose);
    void addCommand(const QString &title, std::function<void()> run);
    void clearChoices();
    [[nodiscard]] bool hasChoice(const QString &id) const { return findData(id) >= 0; }
    void showChoice(const QString &id);
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent *event) override;
    /// Only the open list chooses: a stray key or turn of the wheel must not start the download of another model.
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    QList<std::function<void()>> m_actions; // by row
    QString m_shown;
    int m_choiceCount = 0;
};

} // namespace taxoscope
