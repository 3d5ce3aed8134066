#include "widgets/settings/settingsdialog.h"

#include "widgets/common/controls.h"
#include "widgets/llm/llmaccount.h"
#include "widgets/settings/cachepage.h"
#include "widgets/settings/modelspage.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QWidget *makeProviderPage(LlmAccount &account, QWidget *parent)
{
    auto *page = new QWidget(parent);
    QLabel *status = makePlainLabel(page);
    const auto show = [status, &account] {
        status->setText(Tr::tr("An LLM is optional. It writes descriptions of your classes, and gets names and "
                               "descriptions, never a photo.")
                        + u"\n\n"_s
                        + (account.isSetUp() ? Tr::tr("In use: %1.").arg(account.title()) : Tr::tr("None is set up.")));
    };
    show();
    QObject::connect(&account, &LlmAccount::changed, page, show);
    auto *choose = new QPushButton(Tr::tr("Choose a &Provider…"), page);
    choose->setAutoDefault(false);
    QObject::connect(choose, &QPushButton::clicked, page, [page, &account] { account.openSettings(page); });
    auto *layout = new QVBoxLayout(page);
    layout->addWidget(status);
    layout->addWidget(choose, 0, Qt::AlignLeft);
    layout->addStretch();
    return page;
}

} // namespace

QDialog *makeSettingsDialog(Session &session, LlmAccount &account, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Settings"));
    dialog->resize(QSize(38, 23) * dialog->fontMetrics().height());
    auto *tabs = new QTabWidget(dialog);
    tabs->addTab(new ModelsPage(session, tabs), Tr::tr("&Models"));
    tabs->addTab(new CachePage(tabs), Tr::tr("C&ache"));
    tabs->addTab(makeProviderPage(account, tabs), Tr::tr("&LLM"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    return dialog;
}

} // namespace taxoscope
