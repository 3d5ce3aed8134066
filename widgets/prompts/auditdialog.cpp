#include "widgets/prompts/auditdialog.h"

#include "engine/net/llm/llmclient.h"
#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/llm/llmaccount.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace taxoscope {

AuditDialog::AuditDialog(Document &document, Selection &selection, LlmAccount &account, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_account(account)
    , m_audit(Audit::of(document.workspace()))
    , m_status(makePlainLabel(this))
    , m_list(new QTreeWidget(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Check Descriptions"));
    const int digit = fontMetrics().horizontalAdvance(u'0');
    resize(digit * 130, digit * 64);
    m_list->setAccessibleName(tr("Flagged descriptions"));
    m_list->setHeaderLabels({tr("Class"), tr("Description")});
    m_list->setColumnWidth(0, digit * 40);
    m_list->setUniformRowHeights(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_moderate = buttons->addButton(tr("Ask the LLM for Stereotypes…"), QDialogButtonBox::ResetRole);
    m_switchOff = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_switchOff->setObjectName(u"switchOff"_s);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_status);
    layout->addWidget(m_list);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_document.push(tr("Switch Off Flagged"), switchingOff(ticked()));
        accept();
    });
    connect(m_moderate, &QPushButton::clicked, this, &AuditDialog::moderate);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *kind) {
        const auto flaw = static_cast<Flaw>(kind->data(0, Qt::UserRole).toInt());
        m_unticked.removeAll(flaw);
        if (kind->checkState(0) == Qt::Unchecked)
            m_unticked.append(flaw);
        updateButtons();
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [&selection](const QTreeWidgetItem *item) {
        if (item && item->parent())
            selection.select(item->data(0, Qt::UserRole).toInt());
    });
    connect(&document, &Document::aboutToLeaveWorkspace, this, &QDialog::reject);
    // Findings could still arrive before it is deleted, and the hierarchy be another by then.
    connect(this, &QDialog::finished, this, [this] { m_checking.cancel(); });
    if (!m_audit.items.isEmpty())
        findRivals();
    showFindings({});
}

void AuditDialog::findRivals()
{
    runStep([this, hierarchy = m_document.workspace().hierarchy,
             openEmbedder = m_document.session().embedderOpener()](Audit &audit, const Worker::Job &job) {
        return openEmbedder(job.stop(), reporter(job, Activity::Kind::Downloading))
            .and_then([&](const auto &embedder) {
                return audit.findRivals(
                    {hierarchy, embedder, job.stop(), reporter(job, Activity::Kind::EncodingTexts)});
            })
            .transform([] { return QString(); });
    });
}

void AuditDialog::moderate()
{
    if (!m_account.ensureSetUp(this))
        return;
    auto *question = new QMessageBox(
        QMessageBox::Question, windowTitle(),
        tr("They will be sent to %1.").arg(m_account.title()).prepend(m_audit.moderationEstimate() + u' '),
        QMessageBox::Ok | QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::accepted, this, [this] {
        runStep([this, llm = m_account.choice(),
                 concurrency = m_account.settings().concurrency](Audit &audit, const Worker::Job &job) {
            return LlmClient::open(
                       llm, [](const QString &) {}, job.stop())
                .and_then([&](const auto &client) {
                    return audit.moderate(*client, concurrency, job.stop(), reporter(job, Activity::Kind::Asking));
                })
                .transform([](qsizetype unjudged) {
                    return unjudged > 0 ? unjudgedText(unjudged) : tr("The LLM has read them.");
                });
        });
        updateButtons();
    });
    question->open();
}

ProgressCallback AuditDialog::reporter(const Worker::Job &job, Activity::Kind kind)
{
    return job.progress(
        [this, kind](qint64 done, qint64 total) { m_status->setText(Activity{kind, done, total}.text()); });
}

void AuditDialog::runStep(const std::function<Result<QString>(Audit &, const Worker::Job &)> &step)
{
    m_checking.start(
        [step, before = m_audit](const Worker::Job &job) {
            Audit audit = before;
            const Result<QString> remark = step(audit, job);
            return std::pair(audit, remark ? *remark : remark.error());
        },
        [this](const std::pair<Audit, QString> &outcome) {
            m_audit = outcome.first;
            showFindings(outcome.second);
        });
}

void AuditDialog::showFindings(const QString &remark)
{
    const Hierarchy &tree = *m_document.workspace().hierarchy;
    const QList<Audit::Item> flagged = m_audit.flagged();
    QMap<Flaw, QList<QTreeWidgetItem *>> rows;
    for (const Audit::Item &item : flagged) {
        const NodeId leaf = tree.find(item.placed.leaf);
        QString text = item.placed.description.text.simplified();
        if (item.rival != noNode)
            text = u"%1: %2"_s.arg(flawText(item, tree), text);
        auto *row =
            rows[item.flaw.value_or(Flaw())].emplaceBack(new QTreeWidgetItem({tree.node(leaf).displayName(), text}));
        row->setData(0, Qt::UserRole, leaf);
        row->setToolTip(1, plainToolTip(text));
    }
    m_list->clear();
    for (const auto &[flaw, children] : rows.asKeyValueRange()) {
        auto *kind = new QTreeWidgetItem({tr("%1 (%L2)").arg(titleOf(flaw)).arg(children.size())});
        kind->setFont(0, scaledFont(font(), 1, QFont::DemiBold));
        kind->setData(0, Qt::UserRole, std::to_underlying(flaw));
        kind->setCheckState(0, m_unticked.contains(flaw) ? Qt::Unchecked : Qt::Checked);
        kind->addChildren(children);
        m_list->addTopLevelItem(kind);
        constexpr int fewRows = 8;
        kind->setExpanded(children.size() <= fewRows);
    }
    const QString count = tr("Descriptions flagged: %L1 of %L2.").arg(flagged.size()).arg(m_audit.items.size());
    m_status->setText(count + u' ' + (m_checking.isBusy() ? tr("Comparing the rest with the other classes…") : remark));
    updateButtons();
}

QList<Audit::Item> AuditDialog::ticked() const
{
    QList<Audit::Item> items = m_audit.items;
    items.removeIf([&](const Audit::Item &item) { return !item.flaw || m_unticked.contains(*item.flaw); });
    return items;
}

void AuditDialog::updateButtons()
{
    const qsizetype count = ticked().size();
    m_switchOff->setText(tr("Switch Off %L1").arg(count));
    m_switchOff->setEnabled(count > 0);
    m_moderate->setEnabled(!m_checking.isBusy() && !m_audit.items.isEmpty());
}

} // namespace taxoscope
