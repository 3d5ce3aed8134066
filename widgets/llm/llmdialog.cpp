#include "widgets/llm/llmdialog.h"

#include "engine/net/llm/endpoint.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/llm/llmaccount.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace taxoscope {

LlmDialog::LlmDialog(LlmAccount &account, QWidget *parent)
    : QDialog(parent)
    , m_account(account)
    , m_provider(new QComboBox(this))
    , m_address(new QComboBox(this))
    , m_key(new QLineEdit(this))
    , m_model(new QComboBox(this))
    , m_concurrency(new QSpinBox(this))
    , m_economical(new QCheckBox(tr("&Economical: put many questions into one request"), this))
    , m_status(makePlainLabel(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("LLM Settings"));
    for (const Provider &provider : providers())
        m_provider->addItem(provider.title, provider.name);
    m_provider->setCurrentIndex(m_provider->findData(account.choice().provider));
    m_address->setEditable(true);
    m_model->setEditable(true);
    m_key->setEchoMode(QLineEdit::Password);
    m_concurrency->setRange(1, 256);
    m_concurrency->setValue(account.settings().concurrency);
    m_economical->setChecked(account.settings().economical);
    layOut();
    showProvider();
    m_address->setEditText(account.choice().url);
    m_model->setEditText(account.choice().model);
    listModels();

    connect(m_provider, &QComboBox::activated, this, [this] {
        showProvider();
        listModels();
    });
    connect(m_address, &QComboBox::editTextChanged, m_key, &QLineEdit::clear); // it was for another address
    connect(m_address, &QComboBox::activated, this, &LlmDialog::listModels);
    connect(m_address->lineEdit(), &QLineEdit::editingFinished, this, &LlmDialog::listModels);
    connect(m_key, &QLineEdit::editingFinished, this, &LlmDialog::listModels);
    connect(&account, &LlmAccount::keyKept, this, &LlmDialog::listModels);
    connect(&account, &LlmAccount::changed, this, &LlmDialog::showServers);
    account.lookForLocalServers();
}

void LlmDialog::layOut()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons->addButton(tr("Forget the Key"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this] {
        m_key->clear();
        m_account.keepKey(choice(), {});
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (m_key->text().isEmpty()) {
            apply();
            return;
        }
        m_listing.cancel();
        m_status->setText(tr("Waiting for the keyring…"));
        setEnabled(false);
        connect(&m_account, &LlmAccount::keyKept, this, &LlmDialog::apply);
        m_account.keepKey(choice(), m_key->text());
    });
    m_status->setObjectName(u"llmListing"_s);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setMinimumSize(fontMetrics().horizontalAdvance(u'0') * 60, fontMetrics().height() * 4);

    auto *form = new QFormLayout(this);
    for (const auto &[label, field] : {std::pair<QString, QWidget *>(tr("&Provider:"), m_provider),
                                       {tr("&Address:"), m_address},
                                       {tr("&Key:"), m_key},
                                       {tr("&Model:"), m_model},
                                       {tr("&Requests at a time:"), m_concurrency}}) {
        form->addRow(label, field);
        field->setAccessibleName(bareText(label));
    }
    form->addRow(QString(), m_economical);
    form->addRow(m_status);
    form->addRow(buttons);
}

void LlmDialog::apply()
{
    accept();
    m_account.set(choice(), {m_concurrency->value(), m_economical->isChecked()});
}

LlmChoice LlmDialog::choice() const
{
    return {m_provider->currentData().toString(), m_address->currentText().trimmed(), m_model->currentText().trimmed()};
}

void LlmDialog::showProvider()
{
    const LlmChoice chosen = choice();
    const Provider &provider = providerNamed(chosen.provider);
    m_address->clear();
    m_address->lineEdit()->setPlaceholderText(provider.url.toString());
    m_key->clear();
    m_key->setPlaceholderText(provider.keyVariables.isEmpty()
                                  ? tr("Usually none")
                                  : tr("Empty for %1, or the one in the keyring").arg(provider.keyVariables.first()));
    m_model->clear();
    showServers();
}

void LlmDialog::showServers()
{
    for (const LlmChoice &server : m_account.localServers()) {
        if (server.provider != choice().provider || m_address->findText(server.url) >= 0)
            continue;
        const QString typed = m_address->currentText();
        const QSignalBlocker blocker(m_address);
        m_address->addItem(server.url);
        m_address->setEditText(typed.isEmpty() ? server.url : typed);
        listModels();
    }
}

void LlmDialog::listModels()
{
    if (choice().url.isEmpty() && providerNamed(choice().provider).keyVariables.isEmpty()) {
        m_listing.cancel();
        m_status->setText(
            tr("No server has been found on this computer. Start one, type its address, or choose another provider."));
        return;
    }
    m_status->setText(tr("Asking for the list of models…"));
    m_listing.start(
        [asked = choice(), key = m_key->text().toUtf8()](const Worker::Job &job) {
            return Endpoint::open(asked, job.stop(), key).and_then(std::bind_back(&Endpoint::listModels, job.stop()));
        },
        [this](const Result<QStringList> &models) {
            const QString typed = m_model->currentText();
            m_model->clear();
            m_model->addItems(models.value_or(QStringList()));
            if (!typed.isEmpty())
                m_model->setEditText(typed);
            const QString outcome = models
                ? tr("Models there: %L1. It gets names and descriptions, never a photo.").arg(models->size())
                : models.error();
            m_status->setText(outcome);
        });
}

} // namespace taxoscope
