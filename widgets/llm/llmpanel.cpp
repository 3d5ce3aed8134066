#include "widgets/llm/llmpanel.h"

#include "engine/project/document.h"
#include "engine/prompts/methods/methods.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/llm/answerlist.h"
#include "widgets/llm/llmaccount.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

LlmPanel::LlmPanel(Document &document, Selection &selection, LlmAccount &account, QWidget *parent)
    : QStackedWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_account(account)
    , m_interview(document)
    , m_method(new QComboBox(this))
    , m_scope(new QComboBox(this))
    , m_question(new QLineEdit(this))
    , m_status(makePlainLabel(this))
    , m_search(makePlainLabel(this))
    , m_settings(addAction(QString(), this, [this] { m_account.openSettings(this); }))
    , m_ask(addAction(tr("Ask"), this, [this] { m_interview.start(plan()); }))
    , m_pause(addAction(tr("Pause"), &m_interview, &Interview::pause))
    , m_resume(addAction(QString(), &m_interview, &Interview::resume))
    , m_stop(addAction(tr("Stop"), &m_interview, &Interview::stop))
{
    addWidget(makeHelpPage());
    addWidget(makeAskingPage());

    document.setLeaveGuard([self = QPointer(this)] {
        return !self || !self->m_interview.isBusy()
            || QMessageBox::question(
                   self, {},
                   tr("The LLM is still answering. Break off the answers that are under way? Finished ones are kept."))
            == QMessageBox::Yes;
    });
    connect(&account, &LlmAccount::changed, this, &LlmPanel::estimate);
    connect(&selection, &Selection::subjectChanged, this, &LlmPanel::listScopes);
    connect(&document, &Document::workspaceChanged, this, &LlmPanel::listScopes);
    connect(&document, &Document::edited, this, &LlmPanel::listScopes);
    connect(&document.session(), &Session::methodChanged, this, [this, last = QString()]() mutable {
        const QString &name = m_document.workspace().method.name;
        if (std::exchange(last, name) != name && m_method->findData(name) >= 0)
            m_method->setCurrentIndex(m_method->findData(name));
        estimate();
    });
    connect(m_method, &QComboBox::activated, this, &LlmPanel::estimate);
    connect(m_scope, &QComboBox::activated, this, &LlmPanel::estimate);
    connect(m_question, &QLineEdit::returnPressed, this, &LlmPanel::askFreely);
    connect(&m_interview, &Interview::stateChanged, this, [this] {
        if (m_interview.state() == Interview::State::Running || m_interview.state() == Interview::State::Idle)
            m_note.clear();
        estimate();
    });
    connect(&m_interview, &Interview::progressed, this, &LlmPanel::showState);
    connect(&m_interview, &Interview::notified, this, [this](const QString &message) {
        m_note = message;
        showState();
    });
    connect(&m_interview, &Interview::estimated, this, [this](bool hasQuestions, const QString &sentence) {
        m_hasQuestions = hasQuestions;
        m_estimate = sentence;
        showState();
    });
    showState();
}

QWidget *LlmPanel::makeHelpPage()
{
    auto *page = new QWidget(this);
    auto *help = new QLabel(
        tr("<p><b>A language model can write descriptions of your classes.</b> It gets their names, never a photo.</p>"
           "<p>Free, on this computer: install <a href='https://ollama.com'>Ollama</a> and run <code>ollama pull "
           "llama3.2</code>."
           "<br>With an account: get a key from <a href='https://platform.openai.com/api-keys'>OpenAI</a>, "
           "<a href='https://console.anthropic.com'>Anthropic</a> or <a "
           "href='https://aistudio.google.com/apikey'>Google</a>."
           "<br>Without either: for the papers' data sets, the Descriptions menu fetches the published ones.</p>"),
        page);
    help->setWordWrap(true);
    help->setOpenExternalLinks(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(addAction(tr("Choose a Provider…"), m_settings, &QAction::trigger), page));
    buttons->addWidget(makeButton(addAction(tr("Look Again"), &m_account, &LlmAccount::lookForLocalServers), page));
    buttons->addWidget(m_search, 1);
    auto *layout = new QVBoxLayout(page);
    layout->addWidget(help);
    layout->addLayout(buttons);
    layout->addStretch();
    return page;
}

QWidget *LlmPanel::makeAskingPage()
{
    auto *page = new QWidget(this);
    m_method->setAccessibleName(tr("Questions"));
    for (const Method &method : methods()) {
        if (method.questions && method.name != u"names") {
            m_method->addItem(method.blendsParts ? tr("Field marks") : tr("Questions of %1").arg(method.name),
                              method.name);
            m_method->setItemData(m_method->count() - 1, method.summary.text(), Qt::ToolTipRole);
        }
    }
    m_scope->setAccessibleName(tr("Classes to ask about"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->setMinimumContentsLength(24);
    m_question->setAccessibleName(tr("Your own question"));
    m_question->setAcceptDrops(false);
    m_status->setObjectName(u"llmStatus"_s);
    auto *answers = new AnswerList(m_document, m_interview, m_selection, page);

    for (const QAction *action : QList{m_ask} + answers->verdicts()) // or a text field would take Undo
        connect(action, &QAction::triggered, answers, qOverload<>(&QWidget::setFocus));

    auto *top = new QHBoxLayout;
    top->addWidget(m_method);
    top->addWidget(m_scope);
    for (QAction *action : {m_ask, m_pause, m_resume, m_stop})
        top->addWidget(makeButton(action, page));
    top->addStretch();
    top->addWidget(makeButton(m_settings, page));
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_question);
    for (QAction *action : answers->verdicts())
        bottom->addWidget(makeButton(action, page));
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_status);
    layout->addWidget(answers, 1);
    layout->addLayout(bottom);
    return page;
}

void LlmPanel::showEvent(QShowEvent * /*event*/)
{
    if (!m_account.isSetUp())
        m_account.lookForLocalServers();
    estimate();
}

Interview::Plan LlmPanel::plan() const
{
    return {m_account.choice(), m_account.settings(), m_method->currentData().toString(),
            NodeKey(m_scope->currentData().toLongLong())};
}

/// The selected node, each group above it, and all.
void LlmPanel::listScopes()
{
    const Hierarchy *tree = m_document.session().hierarchy().get();
    const QVariant chosen = m_scope->currentIndex() > 0 ? m_scope->currentData() : QVariant();
    m_scope->clear();
    if (!tree)
        return;
    for (const NodeId id : tree->path(std::max(m_selection.subject(), rootNode)) | std::views::reverse) {
        const Node &node = tree->node(id);
        m_scope->addItem(
            node.isLeaf() ? tr("for %1").arg(node.displayName())
                          : tr("for %1 (%2)").arg(node.displayName(), QLocale().toString(tree->leavesBelow(id).size())),
            std::to_underlying(node.key));
    }
    m_scope->addItem(tr("for all classes (%L1)").arg(tree->leaves().size()), std::to_underlying(tree->keyOf(rootNode)));
    m_scope->setCurrentIndex(std::max(m_scope->findData(chosen), 0));
    estimate();
}

void LlmPanel::estimate()
{
    m_hasQuestions = false;
    if (isVisible() && m_account.isSetUp() && m_document.workspace().hierarchy && !m_interview.isBusy())
        m_interview.estimate(plan());
    showState();
}

void LlmPanel::askFreely()
{
    if (m_question->text().trimmed().isEmpty() || m_interview.isBusy())
        return;
    const Workspace &workspace = m_document.workspace();
    const Subject subject{workspace.hierarchy.get(), &workspace.method, m_selection.subject()};
    Interview::Plan asked = plan();
    asked.questions = {PosedQuestion::about(subject, freeQuestion(subject, m_question->text()))};
    m_interview.start(asked);
    m_question->selectAll();
}

void LlmPanel::showState()
{
    using enum Interview::State;
    setCurrentIndex(m_account.isSetUp() ? 1 : 0);
    m_search->setText(m_account.isLooking() ? tr("Looking for a server on this computer…")
                                            : tr("No server was found on this computer."));
    m_settings->setText(plainMenuText(m_account.title()) + u'…');

    const Interview::State state = m_interview.state();
    m_ask->setVisible(state == Idle || state == Failed);
    m_ask->setEnabled(m_hasQuestions);
    m_pause->setVisible(m_interview.isBusy());
    m_pause->setEnabled(state == Running);
    m_resume->setVisible(state == Paused || state == Failed);
    m_resume->setText(state == Paused ? tr("Resume") : tr("Retry"));
    m_stop->setVisible(m_interview.isBusy() || state == Paused);
    m_method->setEnabled(m_ask->isVisible());
    m_scope->setEnabled(m_ask->isVisible());

    const Hierarchy *tree = m_document.session().hierarchy().get();
    const Node *node = tree && m_selection.subject() != noNode ? &tree->node(m_selection.subject()) : nullptr;
    m_question->setEnabled(node && node->isLeaf());
    m_question->setPlaceholderText(m_question->isEnabled() ? tr("Your own question about %1").arg(node->displayName())
                                                           : tr("Select a class to ask your own question about it"));
    const QString progress = m_interview.activity().text();
    const QStringList byState{m_estimate, u"%1. %2"_s.arg(progress, m_note == m_estimate ? QString() : m_note),
                              tr("Pausing once the answers under way are in…"), tr("Paused. %1").arg(progress), m_note};
    m_status->setText(byState.at(std::to_underlying(state)));
}

} // namespace taxoscope
