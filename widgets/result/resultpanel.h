#pragma once

#include <QWidget>

class QLabel;

namespace taxoscope {

class CandidateList;
struct Record;
class Selection;
class Session;
class Study;

/// The current photo's answer, its best candidates, and what the camera recorded.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    /// `decisions` get buttons.
    ResultPanel(const Study &study, Selection &selection, const QList<QAction *> &decisions, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

private:
    [[nodiscard]] Record currentRecord() const;
    void showAnswer();
    void showTruth();
    void showCurrentPhoto();

    const Study &m_study;
    const Session &m_session;
    const Selection &m_selection;
    QLabel *m_headline;
    QLabel *m_secondName;
    QLabel *m_lineage;
    QLabel *m_explanation;
    QLabel *m_flag;
    QWidget *m_candidatesRow;
    QLabel *m_truth;
    QLabel *m_candidatesTitle;
    CandidateList *m_candidates;
    QLabel *m_details;
};

} // namespace taxoscope
