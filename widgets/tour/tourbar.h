#pragma once

#include "engine/prompts/methodchoice.h"

#include <QToolBar>

class QLabel;
class QPushButton;

namespace taxoscope {

class Selection;
class Study;
struct Edit;

/// A short lesson in which the learner does each thing for real. It watches for that, and then says what happened, in
/// the learner's own figures.
class TourBar : public QToolBar
{
    Q_OBJECT

public:
    TourBar(const Study &study, Selection &selection, QWidget *parent = nullptr);

    void start();
    /// Puts back what the lesson had the learner change.
    void finish();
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
    void note(const Edit &edit);
    void takeBackPlay();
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
    qint64 m_lastDescriptionId = 0;
    QSet<qint64> m_play; // descriptions that were added since
    bool m_hasEdited = false;
    QMap<int, NodeId> m_mistakes; // by distance
};

} // namespace taxoscope
