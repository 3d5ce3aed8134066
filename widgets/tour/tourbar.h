#pragma once

#include "engine/prompts/methodchoice.h"

#include <QToolBar>

class QLabel;
class QPushButton;

namespace taxoscope {

class Selection;
class Study;

/// A short lesson in which the learner does each thing for real. It watches for that, and then says what happened, in
/// the learner's own figures.
class TourBar : public QToolBar
{
    Q_OBJECT

public:
    TourBar(const Study &study, Selection &selection, QWidget *parent = nullptr);

    void start();
    /// Before the project closes. Nothing could redo an edit then, so it takes back only the lesson's own descriptions.
    void abandon();
    /// It shows exactly while the tour lasts, whatever a restored layout says.
    void setVisible(bool /*visible*/) override { QToolBar::setVisible(m_step != Step::End); }

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void photosRequested();
    void promptsRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Step : std::uint8_t { Drop, Flow, Latin, Edit, Mistakes, End };

    void enter(Step step);
    void restoreNames();
    void watch();
    [[nodiscard]] QString task() const;
    /// Empty until the learner has done the task.
    [[nodiscard]] QString lesson();
    [[nodiscard]] QString lessonOfMistakes();
    [[nodiscard]] QString change() const;

    const Study &m_study;
    Selection &m_selection;
    QLabel *m_text;
    QPushButton *m_next;
    Step m_step = Step::End;
    std::optional<NameStyle> m_nameStyle; // none between two workspaces
    // As they were when the step began.
    std::pair<HierarchyPtr, int> m_watched; // and the photo
    NodeId m_leaf = noNode;
    std::optional<float> m_probability;
    QString m_accuracy;
    std::optional<int> m_undoIndex;
    bool m_hasEdited = false;
    QMap<int, NodeId> m_mistakes; // by distance
};

} // namespace taxoscope
