#pragma once

#include "engine/base/worker.h"
#include "engine/net/llm/llmchoice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace taxoscope {

class LlmAccount;

/// Chooses the provider, key and model. Deletes itself when closed.
class LlmDialog : public QDialog
{
    Q_OBJECT

public:
    LlmDialog(LlmAccount &account, QWidget *parent);

private:
    void layOut();
    void apply();
    [[nodiscard]] LlmChoice choice() const;
    void showProvider();
    void showServers();
    void listModels();

    LlmAccount &m_account;
    QComboBox *m_provider;
    QComboBox *m_address;
    QLineEdit *m_key;
    QComboBox *m_model;
    QSpinBox *m_concurrency;
    QCheckBox *m_economical;
    QLabel *m_status;
    Worker m_listing;
};

} // namespace taxoscope
