#pragma once

#include <QWidget>

class QLabel;

namespace taxoscope {

class CandidateList;
class Selection;
class Session;

/// The current photo's answer, its best candidates, and what the camera recorded.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    ResultPanel(const Session &session, Selection &selection, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void showAnswer();
    void showCurrentPhoto();

    const Session &m_session;
    const Selection &m_selection;
    QLabel *m_headline;
    QLabel *m_secondName;
    QLabel *m_lineage;
    QLabel *m_explanation;
    QLabel *m_candidatesTitle;
    CandidateList *m_candidates;
    QLabel *m_details;
};

} // namespace taxoscope
