#pragma once

#include "engine/hierarchy/hierarchy.h"

#include <QWidget>

class QLabel;

namespace taxoscope {

class CandidateList;
class Session;

/// The current photo's answer, its best candidates, and what the camera recorded.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPanel(const Session &session, QWidget *parent = nullptr);

    void selectNode(NodeId node);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void nodeSelected(taxoscope::NodeId node);

private:
    void showAnswer();
    void showCurrentPhoto();

    const Session &m_session;
    QLabel *m_headline;
    QLabel *m_secondName;
    QLabel *m_lineage;
    QLabel *m_explanation;
    QLabel *m_candidatesTitle;
    CandidateList *m_candidates;
    QLabel *m_details;
};

} // namespace taxoscope
