#include "widgets/tour/tourbar.h"

#include "engine/evaluation/wording.h"
#include "engine/project/document.h"
#include "engine/project/study/study.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// None while the figures are changing.
std::optional<float> probabilityOf(const Session &session, NodeId node)
{
    if (node == noNode || session.isProvisional() || session.currentProbabilities().empty()
        || session.activity().kind != Activity::Kind::Idle)
        return std::nullopt;
    return session.currentProbabilities().at(static_cast<std::size_t>(node));
}

QString accuracyOf(const Study &study)
{
    return study.isSettled() && study.live()->paths.size() > 1 ? figureText(Metric::Top1, study.live()->metrics)
                                                               : QString();
}

} // namespace

TourBar::TourBar(const Study &study, Selection &selection, QWidget *parent)
    : QToolBar(tr("Guided Tour"), parent)
    , m_study(study)
    , m_selection(selection)
    , m_text(makePlainLabel(this))
    , m_next(new QPushButton(this))
{
    m_text->setObjectName(u"tour"_s);
    auto *leave = new QPushButton(tr("End Tour"), this);
    setObjectName(u"tourBar"_s);
    setMovable(false);
    toggleViewAction()->setVisible(false);
    auto *row = new QWidget(this);
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(row);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_next);
    layout->addWidget(leave);
    QToolBar::setVisible(false);

    const Session *session = &study.document().session();
    connect(leave, &QPushButton::clicked, this, &TourBar::finish);
    connect(m_next, &QPushButton::clicked, this, [this] { enter(Step(std::to_underlying(m_step) + 1)); });
    connect(session, &Session::currentPhotoChanged, this, &TourBar::watch);
    connect(&study, &Study::changed, this, &TourBar::watch);
    connect(&selection, &Selection::changed, this, &TourBar::watch);
    connect(&study.document(), &Document::edited, this, &TourBar::note);
    connect(&study.document(), &Document::aboutToLeaveWorkspace, this, &TourBar::takeBackPlay);
    connect(&study.document(), &Document::workspaceChanged, this, [this] {
        m_nameStyle = m_nameStyle.value_or(m_study.document().workspace().method.nameStyle);
        m_lastDescriptionId = m_study.document().history().lastDescriptionId;
    });
}

void TourBar::start()
{
    enter(Step::Drop);
}

void TourBar::finish()
{
    enter(Step::End);
}

/// Only a description that is added to the lesson's class is play. All else is the user's work.
void TourBar::note(const Edit &edit)
{
    m_hasEdited = m_hasEdited || !edit.isOfTruth();
    if (m_step != Step::Edit || m_leaf == noNode || edit.descriptions.size() != 1)
        return;
    if (const auto &[set, leaf, description] = edit.descriptions.first();
        description.id > m_lastDescriptionId && description.model.isEmpty() && leaf == m_watched.first->keyOf(m_leaf))
        m_play.insert(description.id);
}

void TourBar::takeBackPlay()
{
    Document &document = m_study.document();
    const auto isPlay = [this](const auto &, const Description &text) { return m_play.contains(text.id); };
    const auto added = m_play.isEmpty() ? QList<PlacedDescription>() : descriptionsIn(document.workspace(), isPlay);
    m_play.clear();
    if (!added.isEmpty())
        document.push(tr("Remove the Tour's Descriptions"), {.removedDescriptions = added});

    MethodChoice choice = document.workspace().method;
    const NameStyle own = std::exchange(m_nameStyle, std::nullopt).value_or(choice.nameStyle);
    if (m_step == Step::Latin && std::exchange(choice.nameStyle, own) != own)
        document.setMethod(choice);
}

void TourBar::enter(Step step)
{
    Document &document = m_study.document();
    takeBackPlay();
    m_lastDescriptionId = document.history().lastDescriptionId;
    m_step = step;
    m_watched = {};
    m_hasEdited = false;
    m_nameStyle = document.workspace().method.nameStyle;
    if (step != Step::End)
        m_selection.browse(noNode);
    if (step == Step::Drop)
        Q_EMIT photosRequested();
    if (step == Step::Edit)
        Q_EMIT promptsRequested();
    setVisible(step != Step::End);
    watch();
}

void TourBar::watch()
{
    if (m_step == Step::End)
        return;
    const Session &session = m_study.document().session();
    const auto [tree, photo] = std::exchange(m_watched, {session.hierarchy(), session.currentPhoto()});
    if (!tree || !session.hierarchy() || !tree->hasShapeOf(*session.hierarchy()) || photo != session.currentPhoto()) {
        m_leaf = noNode;
        m_probability.reset();
        m_mistakes.clear();
    }
    if (const Prediction *prediction = session.currentPrediction(); prediction && !m_probability) {
        m_leaf = prediction->candidates.front().node;
        m_probability = probabilityOf(session, m_leaf);
    }
    if (!m_hasEdited && session.method().nameStyle == m_nameStyle)
        m_accuracy = accuracyOf(m_study);
    const QString learnt = m_probability ? lesson() : QString();
    const QString text =
        m_leaf == noNode ? tr("Drop a photo of an animal or a plant on this window, or select one.") : task();
    m_text->setText(tr("%1 of %2. %3")
                        .arg(std::to_underlying(m_step) + 1)
                        .arg(std::to_underlying(Step::End))
                        .arg(learnt.isEmpty() ? text : learnt));
    m_next->setText(learnt.isEmpty() ? tr("Skip") : tr("Next"));
    m_next->setVisible(m_step != Step::Mistakes);
}

QString TourBar::task() const
{
    const QString name = m_study.document().session().hierarchy()->node(m_leaf).displayName();
    return QStringList{
        tr("One moment…"), tr("On the left, click a group that %1 belongs to.").arg(name),
        tr("Would it do as well in Latin? Choose Method › Names › Scientific."),
        tr("Below are the texts that stand for %1. Press Add Description, and type something true or something silly.")
            .arg(name),
        tr("Suppose %1 is right. On the left, click a close relative, and then a class far from it.").arg(name)}
        .at(std::to_underlying(m_step));
}

QString TourBar::change() const
{
    const Session &session = m_study.document().session();
    const std::optional<float> now = probabilityOf(session, m_leaf);
    if (!now)
        return {};
    QString text = tr("%1 went from %2 to %3.")
                       .arg(capitalized(session.hierarchy()->node(m_leaf).displayName()),
                            percentText(m_probability.value_or(0)), percentText(*now));
    if (const QString accuracy = accuracyOf(m_study); !accuracy.isEmpty() && !m_accuracy.isEmpty())
        text += u' ' + tr("Accuracy on the labelled photos went from %1 to %2.").arg(m_accuracy, accuracy);
    return text + u' ';
}

QString TourBar::lesson()
{
    const Session &session = m_study.document().session();
    const Hierarchy &tree = *session.hierarchy();
    const NodeId chosen = m_selection.node();
    const QString name = tree.node(m_leaf).displayName();
    switch (m_step) {
    case Step::Drop:
        return tr("The model was never trained on this list. It compared your photo with each name, and “%1” fitted "
                  "best.")
            .arg(name);
    case Step::Flow:
        if (const auto sum = probabilityOf(session, chosen); sum && chosen != m_leaf && tree.isWithin(m_leaf, chosen))
            return tr("Probability flows up the tree: %1 has %2, and with its relatives in “%3” %4. So an answer can "
                      "be sure of the group, if not of the species.")
                .arg(name, percentText(m_probability.value_or(0)), tree.node(chosen).displayName(), percentText(*sum));
        return {};
    case Step::Latin:
        if (tree.node(m_leaf).scientificName.isEmpty())
            return tr("This hierarchy has no Latin name for %1. With wildlife or birds-200, you can see here how much "
                      "worse the model knows those.")
                .arg(name);
        return session.method().nameStyle != NameStyle::Scientific || change().isEmpty()
            ? QString()
            : change() + tr("The model learnt from captions on the web, where Latin names are rare.");
    case Step::Edit:
        return !m_hasEdited || change().isEmpty() ? QString()
                                                  : change()
                + (!m_play.isEmpty() ? tr("Words are all that it knows of a class. What you add to this one is removed "
                                          "when the step ends.")
                                     : tr("Words are all that it knows of a class. Ctrl+Z takes your edit back."));
    default:
        return lessonOfMistakes();
    }
}

QString TourBar::lessonOfMistakes()
{
    const Hierarchy &tree = *m_study.document().session().hierarchy();
    if (const NodeId chosen = m_selection.node(); chosen != noNode && !tree.isWithin(m_leaf, chosen))
        m_mistakes.insert(tree.distance(m_leaf, chosen), chosen);
    if (m_mistakes.isEmpty())
        return {};
    const auto describe = [&](NodeId node) {
        return tr("“%1” would be a mistake of %2.")
            .arg(capitalized(tree.node(node).displayName()), verdictText(tree, {m_leaf, node}));
    };
    if (m_mistakes.size() == 1)
        return describe(m_mistakes.first()) + u' ' + tr("Now click one that is farther away, or nearer.");
    return u"%1 %2 %3"_s.arg(describe(m_mistakes.first()), describe(m_mistakes.last()),
                             tr("Accuracy counts both alike; severity, on the Mistakes tab, tells them apart."));
}

/// A toolbar does not grow with wrapped text.
QSize TourBar::sizeHint() const
{
    return {QToolBar::sizeHint().width(), fontMetrics().lineSpacing() * 5 / 2};
}

void TourBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), withOpacity(palette().color(QPalette::Highlight), 0.18F));
}

} // namespace taxoscope
