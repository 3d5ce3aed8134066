#pragma once

#include "engine/base/worker.h"
#include "engine/session/explanation.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace taxoscope {

class Session;
class Study;

/// Why the current photo goes to its best candidate rather than to its truth or the runner-up: the regions and the
/// texts that decide. It computes only while it is shown.
class WhyPanel : public QWidget
{
    Q_OBJECT

public:
    explicit WhyPanel(const Study &study, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void showHeatMap();
    void showArguments(QListWidget *list, const QString &heading, const QList<Argument> &arguments);

    const Study &m_study;
    const Session &m_session;
    QLabel *m_title;
    QLabel *m_heatMap;
    QListWidget *m_forWinner;
    QListWidget *m_forRival;
    NodeId m_winner = noNode;
    NodeId m_rival = noNode;
    Embedding m_occluded;
    std::optional<Result<Occlusions>> m_occlusions; // of that photo, once known
    Worker m_occluding;
    Worker m_arguing;
};

} // namespace taxoscope
