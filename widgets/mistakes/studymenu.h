#pragma once

#include "engine/base/result.h"

#include <QMenu>

namespace taxoscope {

class Exploration;

/// What acts on labelled sets: their truth, another classifier's predictions, and the report.
class StudyMenu : public QMenu
{
    Q_OBJECT

public:
    StudyMenu(Exploration &exploration, QWidget *window);

    [[nodiscard]] QList<QAction *> waysToLabel() const { return {m_openFolder, m_loadLabels, m_review}; }
    /// Visible only while some labels match no class.
    [[nodiscard]] QAction *reviewAction() const { return m_review; }
    [[nodiscard]] QAction *predictionsAction() const { return m_predictions; }

    /// Offers to map any predictions that match no class, then pins them.
    void loadPredictions(const QString &path, bool mayAsk = true);

Q_SIGNALS:
    void labelledSetOpened();

private:
    void exportReport();
    void updateActions();
    void report(const Result<> &outcome);

    Exploration &m_exploration;
    QAction *m_openFolder;
    QAction *m_loadLabels;
    QAction *m_review;
    QAction *m_predictions;
    QAction *m_report;
};

} // namespace taxoscope
