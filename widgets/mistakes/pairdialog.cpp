#include "widgets/mistakes/pairdialog.h"

#include "engine/evaluation/difference.h"
#include "engine/evaluation/wording.h"
#include "engine/project/document.h"
#include "engine/project/study/study.h"
#include "engine/prompts/methods/methods.h"
#include "engine/session/rehearsal.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"
#include "widgets/llm/llmaccount.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <ranges>

namespace taxoscope {

PairDialog::PairDialog(Study &study, const LlmAccount &account, ConfusedPair pair, QWidget *parent)
    : QDialog(parent)
    , m_study(study)
    , m_account(account)
    , m_pair(pair)
    , m_interview(study.document())
    , m_figures(new QTableWidget(allMetrics.size() + 1, 2, this))
    , m_status(makePlainLabel(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("How They Differ"));
    resize(QSize(38, 24) * fontMetrics().height());
    auto *form = new QFormLayout(this);
    for (const NodeId leaf : {pair.first, pair.second}) {
        QLabel *name = makePlainLabel(this);
        name->setText(capitalized(study.live()->hierarchy->node(leaf).displayName()));
        name->setFont(scaledFont(font(), 1, QFont::DemiBold));
        form->addRow(name);
        form->addRow(m_texts[leaf] = makePlainLabel(this));
    }
    QStringList rows{tr("These two confused")};
    std::ranges::transform(allMetrics, std::back_inserter(rows), qOverload<Metric>(titleOf));
    m_figures->setAccessibleName(tr("Effect"));
    m_figures->setVerticalHeaderLabels(rows);
    m_figures->setHorizontalHeaderLabels({tr("Now"), tr("With these answers")});
    m_figures->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_figures->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_figures->setEditTriggers({});
    showFigures(0, *study.live());

    auto *buttons = new QDialogButtonBox(this);
    m_accept = buttons->addButton(tr("Accept"), QDialogButtonBox::AcceptRole);
    connect(m_accept, &QPushButton::clicked, this, [this] { decide(true); });
    connect(buttons->addButton(tr("Reject"), QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            [this] { decide(false); });
    connect(buttons->addButton(tr("Ask Again"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &PairDialog::ask);
    for (QWidget *widget : QWidgetList{m_figures, m_status, buttons})
        form->addRow(widget);

    connect(&m_interview, &Interview::exchanged, this, [this](const Exchange &exchange) {
        m_texts[exchange.bundle.first().leaf]->setText(exchange.answer.simplified());
    });
    connect(&m_interview, &Interview::answered, this,
            [this](const QList<PlacedDescription> &answers) { m_answers += answers; });
    connect(&m_interview, &Interview::notified, m_status, &QLabel::setText);
    connect(&m_interview, &Interview::stateChanged, this, &PairDialog::measure);
    connect(&study.document(), &Document::aboutToLeaveWorkspace, this, &QDialog::reject);
    ask();
}

void PairDialog::ask()
{
    m_interview.stop();
    m_study.document().decideOn(std::exchange(m_answers, {}), false);
    m_measuring.cancel();
    m_accept->setEnabled(false);
    for (int row = 0; row < m_figures->rowCount(); ++row)
        delete m_figures->takeItem(row, 1);
    const Workspace &workspace = m_study.document().workspace();
    Interview::Plan plan{m_account.choice(), {m_account.settings().concurrency}};
    for (const auto &[leaf, other] : {std::pair(m_pair.first, m_pair.second), {m_pair.second, m_pair.first}}) {
        const Subject subject{workspace.hierarchy.get(), &workspace.method, leaf};
        plan.questions.append(PosedQuestion::about(subject, differenceQuestion(subject, other)));
    }
    m_interview.start(plan);
}

void PairDialog::measure()
{
    if (m_interview.isBusy() || m_answers.isEmpty())
        return;
    m_status->setText(tr("Measuring…"));
    Workspace trial = m_study.document().workspace();
    accepting(m_answers).applyTo(trial);
    m_measuring.start(
        [rehearsal = m_study.document().session().rehearsal(), live = m_study.live(),
         choice = m_study.document().session().model().fitting(trial.method)](const Worker::Job &) {
            return rehearsal.measure(choice, *live);
        },
        [this, before = m_study.live(), method = trial.method.name](const Result<std::vector<Outcome>> &outcomes) {
            m_accept->setEnabled(true);
            if (!outcomes) {
                m_status->setText(outcomes.error());
                return;
            }
            const Run after({}, before->hierarchy, before->paths, *outcomes);
            showFigures(1, after);
            const Difference difference = Difference::between(*before, after);
            m_status->setText(methodNamed(method).described == Method::Described::Never
                                  ? tr("The method %1 uses no descriptions, so nothing changes.").arg(method)
                                  : tr("Fixed: %L1. Broken: %L2. %3")
                                        .arg(difference.fixed)
                                        .arg(difference.broken)
                                        .arg(difference.verdict()));
        });
}

void PairDialog::showFigures(int column, const Run &run)
{
    QStringList texts{QLocale().toString(
        std::ranges::count_if(run.outcomes, [&](Outcome outcome) { return m_pair.covers(outcome); }))};
    for (const Metric metric : allMetrics)
        texts.append(figureText(metric, run.metrics));
    for (const auto &[row, text] : std::views::enumerate(texts)) {
        auto *item = new QTableWidgetItem(text);
        item->setTextAlignment(Qt::AlignCenter);
        m_figures->setItem(static_cast<int>(row), column, item);
    }
}

void PairDialog::decide(bool accepts)
{
    m_interview.stop();
    m_study.document().decideOn(m_answers, accepts);
    if (accepts) // they were picked by their effect on these photos
        m_study.markDescriptionsTuned();
    accept();
}

} // namespace taxoscope
