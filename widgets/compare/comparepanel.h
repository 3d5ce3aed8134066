#pragma once

#include "engine/project/file/runtable.h"

#include <QStackedWidget>

class QLabel;
class QMenu;
class QTabWidget;
class QTreeWidget;

namespace taxoscope {

class ChartView;
class Exploration;
class StudyMenu;

/// The Compare tab: pinned runs in a table and on charts, and what differs between two of them.
class ComparePanel : public QStackedWidget
{
    Q_OBJECT

public:
    ComparePanel(Exploration &exploration, const StudyMenu &menu, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] QWidget *makeFullPage();
    void addPresets(const StudyMenu &menu);
    void setUpTable();
    void refresh();
    void fillTable();
    void updateActions();
    [[nodiscard]] QList<qint64> selectedIds() const;
    /// The two selected runs, or the selected one and the current settings.
    [[nodiscard]] std::optional<std::pair<RunPtr, RunPtr>> selectedPair() const;
    void rename();
    void showChanged(bool fixed);

    Exploration &m_exploration;
    QList<PinnedRun> m_rows;
    QTreeWidget *m_table;
    QLabel *m_verdict;
    QLabel *m_progress;
    QTabWidget *m_charts;
    ChartView *m_scores;
    ChartView *m_radar;
    ChartView *m_histogram;
    QMenu *m_presets;
    QAction *m_pin;
    QAction *m_tune;
    QAction *m_rename;
    QAction *m_remove;
    QAction *m_stop;
    QAction *m_fixed;
    QAction *m_broken;
};

} // namespace taxoscope
