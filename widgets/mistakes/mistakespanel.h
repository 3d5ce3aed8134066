#pragma once

#include <QStackedWidget>

class QComboBox;
class QLabel;

namespace taxoscope {

class ChartTabs;
class Exploration;
class Gallery;
class MetricTiles;
class StudyMenu;

/// The Mistakes tab: metrics, charts and the gallery. Without labelled photos, it says how to get some.
class MistakesPanel : public QStackedWidget
{
    Q_OBJECT

public:
    MistakesPanel(Exploration &exploration, const StudyMenu &menu, QWidget *parent = nullptr);

    [[nodiscard]] Gallery *gallery() const { return m_gallery; }

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] QWidget *makeFullPage(const StudyMenu &menu);
    void refresh();
    void shareRoom();
    void listRuns();

    Exploration &m_exploration;
    QLabel *m_hint;
    QComboBox *m_runs;
    QComboBox *m_folders;
    QLabel *m_scope;
    QAction *m_wholeTree;
    MetricTiles *m_tiles;
    ChartTabs *m_charts;
    Gallery *m_gallery;
};

} // namespace taxoscope
