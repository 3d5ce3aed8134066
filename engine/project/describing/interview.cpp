#include "engine/project/describing/interview.h"

#include "engine/describing/hielevels.h"
#include "engine/embedding/embedder.h"
#include "engine/project/document.h"
#include "engine/session/session.h"

namespace taxoscope {
namespace {

/// A plan with its own copy of the workspace, for another thread.
struct Assignment
{
    Assignment(Interview::Plan asked, Workspace copy)
        : plan(std::move(asked))
        , workspace(std::move(copy))
    {
        workspace.method.name = plan.method;
    }

    [[nodiscard]] QList<Subject> classes() const
    {
        return Subject::all(*workspace.hierarchy, workspace.method,
                            std::max(workspace.hierarchy->find(plan.top), rootNode));
    }

    /// What this LLM has said of these classes before.
    [[nodiscard]] DescriptionsByName known() const
    {
        DescriptionsByName answers;
        const DescriptionSet *set = workspace.findSet(plan.llm.model);
        for (const Subject &subject : set &&plan.questions.isEmpty() ? classes() : QList<Subject>()) {
            const Node &leaf = workspace.hierarchy->node(subject.leaf);
            answers[leaf.name] += set->byLeaf.value(leaf.key);
        }
        return answers;
    }

    Interview::Plan plan;
    Workspace workspace;
};

} // namespace

/// What the asking threads leave for the document's, which takes all that has gathered in one go.
struct Interview::Run
{
    struct News
    {
        QList<PlacedDescription> answers;
        QMap<int, Exchange> exchanges;
        QStringList messages;
        std::optional<Activity> activity;
    };

    void report(const auto &add)
    {
        const std::scoped_lock lock(mutex);
        add(news);
        if (!std::exchange(isAnnounced, true))
            announce();
    }

    [[nodiscard]] ProgressCallback reporter(Activity::Kind kind)
    {
        return [this, kind](qint64 done, qint64 total) {
            report([&](News &next) { next.activity = {kind, done, total}; });
        };
    }

    [[nodiscard]] Result<> ask(const Assignment &assignment,
                               const std::function<Result<std::shared_ptr<const Embedder>>()> &openEmbedder);

    std::stop_source pause;
    std::stop_source abort;
    std::function<void()> announce;
    std::mutex mutex;
    News news;
    bool isAnnounced = false;
};

Result<> Interview::Run::ask(const Assignment &assignment,
                             const std::function<Result<std::shared_ptr<const Embedder>>()> &openEmbedder)
{
    const Plan &plan = assignment.plan;
    const Describer::Listener listener{
        [&](const PosedQuestion &posed, const QList<Description> &descriptions) {
            report([&](News &next) {
                for (const Description &description : descriptions)
                    next.answers.append(
                        {plan.llm.model, assignment.workspace.hierarchy->keyOf(posed.leaf), description});
            });
            return Result<>();
        },
        [&](const QString &message) { report([&](News &next) { next.messages.append(message); }); },
        reporter(Activity::Kind::Asking),
        [&](const Exchange &exchange) { report([&](News &next) { next.exchanges.insert(exchange.id, exchange); }); }};

    const auto client = LlmClient::open(plan.llm, listener.notify, abort.get_token());
    if (!client)
        return failure(client.error());
    Describer describer(**client, assignment.known(), plan.settings, listener, pause.get_token());
    if (!plan.questions.isEmpty())
        return describer.ask(plan.questions).and_then([&] { return describer.conclude(); });
    return askAbout(assignment.classes(), describer, openEmbedder);
}

Interview::Interview(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::aboutToLeaveWorkspace, this, &Interview::stop);
    connect(&document, &Document::aboutToReshape, this, &Interview::stop); // its questions are about the old tree
}

Interview::~Interview()
{
    blockSignals(true);
    stop();
}

void Interview::estimate(const Plan &plan)
{
    m_estimating.start(
        [assignment = Assignment(plan, m_document.workspace())](const Worker::Job &) {
            const QuestionBatch batch =
                QuestionBatch::of(unanswered(questionsAbout(assignment.classes()), assignment.known()),
                                  assignment.plan.settings.economical);
            if (methodNamed(assignment.plan.method).levels == Method::Levels::One)
                return std::pair(batch.questionCount > 0,
                                 batch.questionCount > 0 ? batch.estimate()
                                                         : tr("This LLM has answered all of these questions. To ask "
                                                              "one again, reject or delete its answer."));
            return std::pair(
                true,
                batch.estimate() + u' '
                    + tr("Further levels follow from the answers, each with up to one question for each class."));
        },
        [this](const std::pair<bool, QString> &estimate) { Q_EMIT estimated(estimate.first, estimate.second); });
}

void Interview::start(const Plan &plan)
{
    stop();
    m_plan = plan;
    m_run = std::make_shared<Run>();
    m_activity = {Activity::Kind::Asking};
    m_asking.start(
        [this, run = m_run, assignment = Assignment(plan, m_document.workspace()),
         openEmbedder = m_document.session().embedderOpener()](const Worker::Job &job) {
            run->announce = [this, job] { job.post([this] { collect(); }); };
            return run->ask(assignment, [&] {
                return openEmbedder(run->pause.get_token(), run->reporter(Activity::Kind::Downloading));
            });
        },
        [this](const Result<> &asked) {
            collect();
            if (m_state == State::Pausing) {
                setState(State::Paused);
                return;
            }
            if (!asked)
                Q_EMIT notified(asked.error());
            setState(asked ? State::Idle : State::Failed);
        });
    setState(State::Running);
}

void Interview::pause()
{
    if (m_state == State::Running && m_run->pause.request_stop())
        setState(State::Pausing);
}

void Interview::resume()
{
    start(Plan(m_plan));
}

void Interview::stop()
{
    if (m_run) {
        m_run->pause.request_stop();
        m_run->abort.request_stop();
        m_asking.cancel();
        collect();
        m_run.reset();
    }
    m_estimating.cancel();
    setState(State::Idle);
}

void Interview::collect()
{
    std::unique_lock lock(m_run->mutex);
    const Run::News news = std::exchange(m_run->news, {});
    m_run->isAnnounced = false;
    lock.unlock();

    if (!news.answers.isEmpty())
        Q_EMIT answered(m_document.propose(news.answers));
    for (const Exchange &exchange : news.exchanges)
        Q_EMIT exchanged(exchange);
    for (const QString &message : news.messages)
        Q_EMIT notified(message);
    if (news.activity) {
        m_activity = *news.activity;
        Q_EMIT progressed();
    }
}

void Interview::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

} // namespace taxoscope
