#include "widgets/settings/modelspage.h"

#include "engine/base/files.h"
#include "engine/base/preferences.h"
#include "engine/embedding/modelfinder.h"
#include "engine/net/hubcache.h"
#include "engine/session/session.h"
#include "engine/store/cache.h"
#include "widgets/common/controls.h"
#include "widgets/toolbar/choosers.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

enum Column : std::uint8_t { Title, Repository, OnDisk };

bool isChosen(const CatalogueModel &model, const Session &session)
{
    return findInCatalogue(session.model().name) == &model;
}

} // namespace

ModelsPage::ModelsPage(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_list(new QTreeWidget(this))
    , m_status(makePlainLabel(this))
    , m_progress(makeProgressBar(this))
    , m_use(new QPushButton(tr("&Use"), this))
    , m_download(new QPushButton(tr("&Download"), this))
    , m_stop(new QPushButton(tr("&Stop"), this))
    , m_remove(new QPushButton(tr("&Remove"), this))
{
    m_list->setAccessibleName(tr("Models"));
    m_list->setHeaderLabels({tr("Model"), tr("Repository"), tr("On disk")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Repository, QHeaderView::Stretch);
    for (const CatalogueModel &model : modelCatalogue()) {
        auto *item = new QTreeWidgetItem(m_list, {model.title, model.repository});
        item->setTextAlignment(OnDisk, Qt::AlignRight | Qt::AlignVCenter);
        if (!m_list->currentItem() || isChosen(model, session))
            m_list->setCurrentItem(item);
    }
    m_status->setObjectName(u"modelStatus"_s);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setMinimumHeight(3 * fontMetrics().height());
    auto *folder = new QPushButton(tr("Use a &Folder…"), this);

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_use, m_download, m_stop, m_remove, folder}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->insertStretch(buttons->indexOf(folder));
    auto *layout = new QFormLayout(this);
    layout->addRow(m_list);
    layout->addRow(m_status);
    layout->addRow(m_progress);
    layout->addRow(buttons);
    layout->addRow(tr("M&irror:"), makeMirrorField());

    const auto update = [this] { refresh(); };
    connect(m_list, &QTreeWidget::currentItemChanged, this, update);
    connect(&session, &Session::modelChanged, this, update);
    connect(&session, &Session::modelLoaded, this, update);
    connect(m_use, &QPushButton::clicked, this, [this] { chooseModel(m_session, selected().name); });
    connect(folder, &QPushButton::clicked, this, [this] { chooseModelFolder(m_session, this); });
    connect(m_download, &QPushButton::clicked, this, &ModelsPage::download);
    connect(m_remove, &QPushButton::clicked, this, &ModelsPage::remove);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_downloading.cancel();
        refresh();
    });
    refresh();
}

QWidget *ModelsPage::makeMirrorField()
{
    auto *field = new QLineEdit(preferences::mirror(), this);
    field->setAccessibleName(tr("Mirror"));
    field->setPlaceholderText(tr("An address to use instead of huggingface.co"));
    connect(field, &QLineEdit::editingFinished, this, [field] { preferences::setMirror(field->text()); });
    if (!qEnvironmentVariableIsEmpty("HF_ENDPOINT")) {
        field->setText(tr("Set by the variable HF_ENDPOINT"));
        field->setEnabled(false);
    }
    return field;
}

const CatalogueModel &ModelsPage::selected() const
{
    return modelCatalogue().at(static_cast<std::size_t>(m_list->currentIndex().row()));
}

void ModelsPage::download()
{
    const auto show = [this](qint64 done, qint64 total) {
        m_status->setText(Activity{Activity::Kind::Downloading, done, total}.text());
        setProgress(m_progress, done, total);
    };
    m_downloading.start(
        [show, name = selected().name](const Worker::Job &job) {
            Cache cache = Cache::quiet();
            return findModel(name, cache, job.stop(), job.progress(show));
        },
        [this, title = selected().title](const Result<FoundModel> &found) {
            refresh(found ? tr("%1 is ready, and needs no network from now on.").arg(title) : found.error());
        });
    refresh();
    show(0, 0);
}

void ModelsPage::remove()
{
    const QString question =
        tr("Delete %1 from this computer? Other programs that share the Hugging Face cache lose it too.");
    if (QMessageBox::question(this, {}, question.arg(selected().title)) == QMessageBox::Yes)
        refresh(HubCache(selected().repository).remove().error_or(QString()));
}

void ModelsPage::refresh(const QString &news)
{
    for (const auto &[row, model] : std::views::enumerate(modelCatalogue())) {
        QTreeWidgetItem *item = m_list->topLevelItem(static_cast<int>(row));
        const qint64 bytes = HubCache(model.repository).size();
        item->setText(Title, isChosen(model, m_session) ? tr("%1 (in use)").arg(model.title) : model.title);
        item->setText(OnDisk, bytes > 0 ? sizeText(bytes) : u"–"_s);
    }
    const bool isBusy = m_downloading.isBusy();
    const bool isNeeded = isChosen(selected(), m_session) && (m_session.embedder() || m_session.photoCount() > 0);
    m_list->setEnabled(!isBusy);
    m_use->setEnabled(!isBusy && !isChosen(selected(), m_session));
    m_download->setVisible(!isBusy);
    m_download->setEnabled(!isNeeded);
    m_stop->setVisible(isBusy);
    m_progress->setVisible(isBusy);
    m_remove->setEnabled(!isBusy && !isNeeded && HubCache(selected().repository).size() > 0);
    m_status->setText(news.isEmpty() ? selected().summary.text() : news);
}

} // namespace taxoscope
