#pragma once

#include "engine/project/describing/interview.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace taxoscope {

class LlmAccount;
class Selection;

/// Asks an LLM for descriptions, and shows its answers as they come. Without an LLM, it says how to get one.
class LlmPanel : public QStackedWidget
{
    Q_OBJECT

public:
    LlmPanel(Document &document, Selection &selection, LlmAccount &account, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] QWidget *makeHelpPage();
    [[nodiscard]] QWidget *makeAskingPage();
    [[nodiscard]] Interview::Plan plan() const;
    void listScopes();
    void estimate();
    void askFreely();
    void showState();

    Document &m_document;
    Selection &m_selection;
    LlmAccount &m_account;
    Interview m_interview;
    QComboBox *m_method;
    QComboBox *m_scope;
    QLineEdit *m_question;
    QLabel *m_status;
    QLabel *m_search;
    QAction *m_settings;
    QAction *m_ask;
    QAction *m_pause;
    QAction *m_resume;
    QAction *m_stop;
    bool m_hasQuestions = false;
    QString m_estimate;
    QString m_note;
};

} // namespace taxoscope
