#pragma once

#include "engine/base/worker.h"
#include "engine/survey/summary.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSpinBox;
class QTreeWidget;

namespace taxoscope {

class ChartView;
class Document;

/// The species table, with activity over the day and the season. It is worked out only while it shows.
class SurveyPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SurveyPanel(Document &document, QWidget *parent = nullptr);

    [[nodiscard]] QAction *deploymentsAction() const { return m_deployments; }
    [[nodiscard]] QAction *exportAction() const { return m_export; }

Q_SIGNALS:
    /// The user wants to see the photos of a row.
    void rowActivated(const taxoscope::Summary::Row &row);
    void warned(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void layOut();
    void recount();
    void showSummary();
    void showActivity();

    Document &m_document;
    QAction *m_deployments;
    QAction *m_export;
    QSpinBox *m_independence;
    QTreeWidget *m_table;
    QLabel *m_notes;
    ChartView *m_daily;
    ChartView *m_seasonal;
    Summary m_summary;
    QTimer m_timer;
    Worker m_counting;
};

} // namespace taxoscope
