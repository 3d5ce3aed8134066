#pragma once

#include "engine/hierarchy/hierarchy.h"

#include <QSet>
#include <QTabWidget>

class QComboBox;

namespace taxoscope {

class ChartView;
class Exploration;
struct Mark;

/// The charts of the Mistakes tab. Only the one in view is computed.
class ChartTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ChartTabs(Exploration &exploration, QWidget *parent = nullptr);

    void refresh();
    /// For another branch or hierarchy.
    void startOver();

private:
    enum Tab : std::uint8_t { SeverityTab, ConfusionTab, PairsTab, GroupsTab };

    [[nodiscard]] ChartView *view(int tab) const;
    void activate(const Mark &mark);
    void listLevels(const Hierarchy &hierarchy);

    Exploration &m_exploration;
    QComboBox *m_level;
    QAction *m_expandAll;
    std::optional<QSet<NodeId>> m_expanded;
};

} // namespace taxoscope
