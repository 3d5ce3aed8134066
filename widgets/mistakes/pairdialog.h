#pragma once

#include "engine/evaluation/confusion.h"
#include "engine/evaluation/run.h"
#include "engine/project/describing/interview.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace taxoscope {

class LlmAccount;
class Study;

/// Asks the LLM what tells two classes apart, and measures its answers before the user accepts them. Needs a settled
/// study. Deletes itself when closed; answers that are neither accepted nor rejected wait in the LLM panel.
class PairDialog : public QDialog
{
    Q_OBJECT

public:
    PairDialog(Study &study, const LlmAccount &account, ConfusedPair pair, QWidget *parent);

private:
    void ask();
    void measure();
    void showFigures(int column, const Run &run);
    void decide(bool accepts);

    Study &m_study;
    const LlmAccount &m_account;
    ConfusedPair m_pair;
    Interview m_interview;
    QList<PlacedDescription> m_answers;
    QHash<NodeId, QLabel *> m_texts;
    QTableWidget *m_figures;
    QLabel *m_status;
    QPushButton *m_accept = nullptr;
    Worker m_measuring;
};

} // namespace taxoscope
