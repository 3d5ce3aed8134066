#include "widgets/result/resultpanel.h"

#include "engine/evaluation/wording.h"
#include "engine/project/document.h"
#include "engine/project/study/study.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/selection.h"
#include "widgets/result/answertext.h"
#include "widgets/result/candidatelist.h"

#include <QLabel>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString detailsOf(const Record &record)
{
    const Photo &photo = *record.photo;
    const QString file = Cutout::of(photo.path).file;
    // With the folder above those that a camera makes.
    QStringList lines{file.section(u'/', file.contains(u"/DCIM/") ? -4 : -2)};
    if (record.captured.isValid())
        lines.append(ResultPanel::tr("Taken %1").arg(record.captured.toString(u"yyyy-MM-dd HH:mm:ss"_s)));
    if (const std::optional<Coordinates> &place = record.place)
        lines.append(ResultPanel::tr("At %L1°, %L2°").arg(place->latitude, 0, 'f', 5).arg(place->longitude, 0, 'f', 5));
    if (photo.encoded && !photo.encoded->metadata.frames.isEmpty())
        lines.append(ResultPanel::tr("A video; frames looked at: %L1").arg(photo.encoded->metadata.frames.size()));
    if (photo.encoded)
        lines.append(Tr::tr(qUtf8Printable(photo.encoded->warning))); // it is cached in English
    return lines.join(u'\n').trimmed();
}

} // namespace

ResultPanel::ResultPanel(const Study &study, Selection &selection, const QList<QAction *> &decisions, QWidget *parent)
    : QWidget(parent)
    , m_study(study)
    , m_session(study.document().session())
    , m_selection(selection)
    , m_headline(makePlainLabel(this))
    , m_secondName(makePlainLabel(this))
    , m_lineage(makePlainLabel(this))
    , m_explanation(makePlainLabel(this))
    , m_flag(makePlainLabel(this))
    , m_candidatesRow(new QWidget(this))
    , m_truth(makePlainLabel(this))
    , m_candidatesTitle(new QLabel(tr("Candidates"), this))
    , m_candidates(new CandidateList(this))
    , m_details(makePlainLabel(this))
{
    m_headline->setObjectName(u"headline"_s);
    m_headline->setFont(scaledFont(font(), 2, QFont::DemiBold));
    QFont scientific = scaledFont(font(), 1.25);
    scientific.setItalic(true);
    m_secondName->setFont(scientific);
    m_candidatesTitle->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_explanation->setContentsMargins(0, 4, 0, 0);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(4);
    for (QLabel *label : {m_headline, m_secondName, m_lineage, m_explanation, m_flag, m_truth})
        layout->addWidget(label);
    m_explanation->setObjectName(u"explanation"_s);
    m_flag->setObjectName(u"flag"_s);
    m_flag->setStyleSheet(u"background: %1; padding: 3px"_s.arg(warningTint().name(QColor::HexArgb)));
    m_truth->setObjectName(u"truth"_s);
    auto *row = new QHBoxLayout(m_candidatesRow);
    row->setContentsMargins(0, 2, 0, 0);
    row->addWidget(m_candidatesTitle, 1);
    for (QAction *action : decisions)
        row->addWidget(makeButton(action, m_candidatesRow));
    layout->addWidget(m_candidatesRow);
    layout->addWidget(m_candidates, 1);
    layout->addStretch();
    layout->addWidget(m_details);

    connect(m_candidates, &CandidateList::nodeSelected, &selection, &Selection::chooseCandidate);
    connect(&selection, &Selection::changed, this, [this] { m_candidates->selectNode(m_selection.candidate()); });
    connect(&m_session, &Session::currentPhotoChanged, this, &ResultPanel::showCurrentPhoto);
    connect(&m_session, &Session::activityChanged, this, &ResultPanel::showAnswer);
    connect(&study, &Study::truthChanged, this, &ResultPanel::showTruth);
    connect(&study.document(), &Document::truthEdited, this, &ResultPanel::showCurrentPhoto);
    showCurrentPhoto();
}

QSize ResultPanel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'0') * 44, QWidget::sizeHint().height()};
}

Record ResultPanel::currentRecord() const
{
    return Record::of(m_session.photo(m_session.currentPhoto()), m_study.document().workspace());
}

void ResultPanel::showAnswer()
{
    AnswerText text{{}, tr("A photo's answer appears here, with the best candidates and their lineage.")};
    if (m_session.currentPhoto() >= 0) {
        text = AnswerText::of(currentRecord());
        if (text.explanation.isEmpty() && !m_session.hierarchy())
            text.explanation = tr("Choose a hierarchy to identify the photo against.");
        else if (text.explanation.isEmpty())
            text.explanation = m_session.isPaused() ? tr("Choose Resume to go on.") : m_session.activity().text();
        else if (m_session.isProvisional()
                 && (m_session.isPaused() || m_session.activity().kind == Activity::Kind::EncodingTexts))
            text.explanation += u' ' + tr("This is provisional, until the new texts are encoded.");
    }
    showText(m_headline, text.headline);
    showText(m_secondName, text.secondName);
    showText(m_lineage, text.lineage);
    showText(m_explanation, text.explanation);
    showText(m_flag, text.flag);
}

void ResultPanel::showTruth()
{
    const Prediction *prediction = m_session.currentPrediction();
    const NodeId truth = prediction ? m_study.truthOf(m_session.currentPhoto()) : noNode;
    if (truth == noNode || m_study.isDecided(m_session.currentPhoto())) {
        showText(m_truth, {});
        return;
    }
    const Hierarchy &tree = *m_session.hierarchy();
    showText(m_truth,
             tr("Labelled: %1 (%2).")
                 .arg(tree.node(truth).displayName(), verdictText(tree, Outcome::of(truth, *prediction))));
}

void ResultPanel::showCurrentPhoto()
{
    showAnswer();
    const Prediction *prediction = m_session.currentPrediction();
    if (prediction)
        m_candidates->showCandidates(*m_session.hierarchy(), prediction->candidates);
    else
        m_candidates->clear();
    m_candidates->selectNode(m_selection.candidate());
    m_candidates->setVisible(prediction != nullptr);
    m_candidatesRow->setVisible(m_session.currentPhoto() >= 0 && m_session.hierarchy());
    m_candidatesTitle->setVisible(prediction != nullptr);
    showTruth();
    showText(m_details, m_session.currentPhoto() < 0 ? QString() : detailsOf(currentRecord()));
}

} // namespace taxoscope
