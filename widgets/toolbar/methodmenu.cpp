#include "widgets/toolbar/methodmenu.h"

#include "engine/project/document.h"
#include "engine/prompts/method.h"
#include "engine/session/session.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QList<std::pair<QString, float>> numbers(std::initializer_list<float> values)
{
    QList<std::pair<QString, float>> titled;
    for (const float value : values)
        titled.append({QLocale().toString(value), value});
    return titled;
}

void toggleGroup(const QString &group, MethodChoice &choice)
{
    QStringList groups = questionGroups();
    groups.removeIf([&](const QString &other) { return choice.groups.contains(other) == (other == group); });
    if (!groups.isEmpty())
        choice.groups = groups;
}

} // namespace

template<typename Value>
void MethodMenu::addChoices(const QString &title, const QList<std::pair<QString, Value>> &values, const auto &field,
                            const Test &applies)
{
    QMenu *menu = addMenu(title);
    auto *exclusive = new QActionGroup(menu);
    for (const auto &[name, value] : values) {
        addOption(
            menu, name, [=](const MethodChoice &choice) { return std::invoke(field, choice) == value; },
            [=](MethodChoice &choice) { std::invoke(field, choice) = value; }, applies);
        exclusive->addAction(menu->actions().last());
    }
}

MethodMenu::MethodMenu(Document &document, QWidget *parent)
    : QMenu(tr("Me&thod"), parent)
    , m_document(document)
{
    const Test always = [](const MethodChoice &) { return true; };
    const Test blends = [](const MethodChoice &choice) { return methodNamed(choice.name).blendsParts; };
    addAnswerOptions();
    addSeparator();
    addChoices<NameStyle>(tr("&Names"),
                          {{tr("As the &Model Knows Them Best"), NameStyle::Usual},
                           {tr("As &Labelled"), NameStyle::Label},
                           {tr("&Common"), NameStyle::Common},
                           {tr("&Scientific"), NameStyle::Scientific},
                           {tr("Most &Frequent in Captions"), NameStyle::Frequent},
                           {tr("&Whole Lineage"), NameStyle::WholeLineage}},
                          &MethodChoice::nameStyle, always);
    addOption(
        this, tr("Minimise the &Risk of a Severe Mistake (CRM)"),
        [](const MethodChoice &choice) { return choice.minimizesRisk || methodNamed(choice.name).minimizesRisk; },
        [](MethodChoice &choice) { choice.minimizesRisk = !choice.minimizesRisk; },
        [](const MethodChoice &choice) { return !methodNamed(choice.name).minimizesRisk; });
    addSeparator();
    addChoices(
        tr("Weight of &Descriptions in auto"), numbers({0, 0.2F, 0.4F, 0.7F, 1}),
        [](auto &choice) -> auto & { return choice.blend.descriptions; }, blends);
    addChoices(
        tr("Weight of the &Template in auto"), numbers({0, 0.25F, 0.5F, 1}),
        [](auto &choice) -> auto & { return choice.blend.templates; }, blends);
    QMenu *groups = addMenu(tr("&Groups of haprompts"));
    for (const auto &[group, title] : {std::pair(u"lp"_s, tr("LP: Against Its Siblings")),
                                       {u"ap"_s, tr("AP: Against Its Ancestors' Siblings")},
                                       {u"g"_s, tr("G: General Questions")}}) {
        addOption(
            groups, title, [group](const MethodChoice &choice) { return choice.groups.contains(group); },
            std::bind_front(toggleGroup, group), &MethodChoice::hasGroups);
    }
    addChoices<Ensemble>(
        tr("&Ensemble"),
        {{tr("Of &Embeddings"), Ensemble::OfEmbeddings}, {tr("Of &Log-Probabilities"), Ensemble::OfLogProbabilities}},
        &MethodChoice::ensemble, [](const MethodChoice &choice) { return methodNamed(choice.name).hasEnsembles(); });
    addChoices(tr("λ of &hiec and hiet"), numbers({0.1F, 0.2F, 0.3F, 0.4F, 0.5F, 0.6F, 0.7F, 0.8F, 0.9F}),
               &MethodChoice::lambda, [](const MethodChoice &choice) { return methodNamed(choice.name).usesLambda(); });
}

void MethodMenu::addAnswerOptions()
{
    const Test always = [](const MethodChoice &) { return true; };
    QList<std::pair<QString, float>> targets;
    for (const float target : {0.8F, 0.9F, 0.95F, 0.98F, 0.99F})
        targets.append({tr("%L1% of Answers Right").arg(qRound(100 * target)), target});
    addChoices(
        tr("Target &Accuracy"), targets, [](auto &choice) -> auto & { return choice.answers.targetAccuracy; }, always);
    for (const auto &[title, field] : {std::pair(tr("Allow “&Blank” and “None of These”"), &AnswerChoice::refuses),
                                       {tr("&Search Frames That Look Blank"), &AnswerChoice::looksCloser},
                                       {tr("&Combine Bursts"), &AnswerChoice::combinesBursts},
                                       {tr("&Learn from My Decisions"), &AnswerChoice::learns}}) {
        addOption(
            this, title, [field](const MethodChoice &choice) { return choice.answers.*field; },
            [field](MethodChoice &choice) { choice.answers.*field = !(choice.answers.*field); }, always);
    }
    Session *session = &m_document.session();
    QAction *middle = addAction(tr("Use Only a &Video's Middle Frame"), session, [session](bool isChecked) {
        ModelChoice model = session->model();
        model.videoFrames = isChecked ? 1 : ModelChoice().videoFrames;
        session->setModel(model);
    });
    middle->setCheckable(true);
    connect(session, &Session::modelChanged, middle, [=] { middle->setChecked(session->model().videoFrames == 1); });
}

void MethodMenu::addOption(QMenu *menu, const QString &title, const Test &isOn, const Change &change,
                           const Test &applies)
{
    QAction *action = menu->addAction(title, this, [this, change] {
        MethodChoice choice = m_document.workspace().method;
        change(choice);
        m_document.setMethod(choice);
    });
    action->setCheckable(true);
    connect(&m_document.session(), &Session::methodChanged, action, [=, this] {
        const MethodChoice &choice = m_document.session().method();
        action->setChecked(isOn(choice));
        (menu == this ? action : menu->menuAction())->setEnabled(applies(choice));
    });
}

} // namespace taxoscope
